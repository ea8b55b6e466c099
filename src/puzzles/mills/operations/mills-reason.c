/* SPDX-License-Identifier: MIT */

/* Puts a move into a player's words. Each sentence is a fact about the position or about what the
 * search proved; where there is none to give, it says that the move rests on an estimate. */

#include "core/tsr-i18n.h"
#include "puzzles/mills/model/mills-words.h"

static guint
count_feature (const MillsPosition *position, MillsSide side, MillsFeature feature)
{
  return mills_find_feature (position, side, feature).length;
}

static const char *
name_first (MillsSet points)
{
  return mills_point_get_name (g_bit_nth_lsf (points, -1));
}

static char *
explain_by_mills (const MillsPosition *before, const MillsPosition *after, MillsMove move)
{
  MillsSide side = before->turn;
  MillsSet averted =
      mills_find_closing_points (before, !side) & ~mills_find_closing_points (after, !side);
  MillsSet threats = mills_find_closing_points (after, side);
  MillsSet new_threats = threats & ~mills_find_closing_points (before, side);

  if (mills_set_count (move.removed) > 1 && move.to != MILLS_NO_POINT)
    return g_strdup (_ ("It closes two mills at once and removes two men."));
  if (move.removed != 0 && move.to != MILLS_NO_POINT)
    /* Translators: %s is a point of the board, such as a4. */
    return g_strdup_printf (_ ("It closes a mill and removes the man on %s."),
                            name_first (move.removed));
  if (averted != 0)
    /* Translators: %s is a point of the board, such as a4. */
    return g_strdup_printf (_ ("It stops the opponent from closing a mill on %s."),
                            name_first (averted));
  if (new_threats != 0 && mills_set_count (threats) > 1)
    return g_strdup (_ ("It threatens to close a mill in more than one place."));
  if (move.from != MILLS_NO_POINT &&
      (mills_board_get_in_mills (mills_position_get_board (before), before->men[side]) & threats &
       MILLS_BIT (move.from)) != 0)
    return g_strdup (_ ("It opens a mill that can be closed again with the next move."));
  if (new_threats != 0)
    /* Translators: %s is a point of the board, such as a4. */
    return g_strdup_printf (_ ("It threatens to close a mill on %s."), name_first (new_threats));
  return NULL;
}

static const char *
explain_by_room (const MillsPosition *before, const MillsPosition *after, MillsMove move)
{
  MillsSide side = before->turn;

  if (move.to == MILLS_NO_POINT)
    return NULL;
  if (count_feature (after, !side, MILLS_BLOCKED_MAN) >
      count_feature (before, !side, MILLS_BLOCKED_MAN))
    return _ ("It leaves an opposing man with no move.");
  if (move.from == MILLS_NO_POINT &&
      mills_set_count (
          mills_board_get_neighbors (mills_position_get_board (before), MILLS_BIT (move.to))) == 4)
    return _ ("It takes a crossing, from which a man can move in four directions.");
  if (move.from != MILLS_NO_POINT && !mills_position_can_fly (before, side) &&
      mills_count_steps (after, side) > mills_count_steps (before, side))
    return _ ("It gives your men more room to move.");
  return NULL;
}

static char *
explain_by_search (const MillsPosition *position, const MillsAnalysis *analysis)
{
  MillsMove moves[MILLS_MAX_MOVES];

  if (mills_position_list_moves (position, moves) == 1)
    return g_strdup (_ ("It is the only legal move."));
  if (analysis->value.outcome == MILLS_WIN)
    return g_strdup (_ ("It wins against any defence."));
  if (analysis->value.without_limit != MILLS_UNKNOWN)
    return g_strdup (mills_words_limit (analysis->value, position->turn));
  if (analysis->value.outcome == MILLS_DRAW)
    return g_strdup (_ ("It holds the draw, and no move does better."));
  if (analysis->value.outcome == MILLS_LOSS && !mills_value_has_plies (analysis->value))
    return g_strdup (_ ("Every move loses against best play."));
  if (analysis->value.outcome == MILLS_LOSS)
    return g_strdup (_ ("Every move loses against best play, and this one holds out longest."));
  /* Translators: %u counts the moves of both sides. */
  return g_strdup_printf (ngettext ("It has the best estimate when looking %u move ahead.",
                                    "It has the best estimate when looking %u moves ahead.",
                                    analysis->depth),
                          analysis->depth);
}

char *
mills_words_reason (const MillsPosition *position, const MillsAnalysis *analysis)
{
  MillsMove move = analysis->line[0];
  MillsPosition after = mills_position_play (position, move);
  g_autofree char *by_mills = explain_by_mills (position, &after, move);
  g_autofree char *by_search = explain_by_search (position, analysis);
  const char *by_board = by_mills != NULL ? by_mills : explain_by_room (position, &after, move);

  return by_board != NULL ? g_strjoin (" ", by_board, by_search, NULL)
                          : g_steal_pointer (&by_search);
}
