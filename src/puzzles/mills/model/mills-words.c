/* SPDX-License-Identifier: MIT */

#include "mills-words.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/mills/formats/mills-notation.h"

const char *
mills_words_no_man_left (MillsSide side)
{
  return side == MILLS_WHITE ? _ ("White already has all the men that the rules give.")
                             : _ ("Black already has all the men that the rules give.");
}

char *
mills_words_for_side (MillsSide side, const char *text)
{
  g_autofree char *isolated = tsr_format_left_to_right (text);

  if (side == MILLS_WHITE)
    /* Translators: %s is a list of points or lines of the board. */
    return g_strdup_printf (_ ("White: %s"), isolated);
  /* Translators: %s is a list of points or lines of the board. */
  return g_strdup_printf (_ ("Black: %s"), isolated);
}

static char *
name_finding (const MillsFinding *finding)
{
  if (finding->from == MILLS_NO_POINT)
    return mills_write_points (finding->lines, MILLS_WORDS_DASH);
  if (finding->to == MILLS_NO_POINT)
    return g_strdup (mills_point_get_name (finding->from));
  return g_strconcat (mills_point_get_name (finding->from), "↔", mills_point_get_name (finding->to),
                      NULL);
}

char *
mills_words_feature (const MillsPosition *position, MillsFeature feature)
{
  GString *text = g_string_new (NULL);

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      MillsFindings findings = mills_find_feature (position, side, feature);
      g_auto (GStrv) names = g_new0 (char *, findings.length + 1);
      g_autofree char *list = NULL;
      g_autofree char *line = NULL;

      if (findings.length == 0)
        continue;
      for (guint i = 0; i < findings.length; i++)
        names[i] = name_finding (&findings.items[i]);
      list = g_strjoinv (", ", names);
      line = mills_words_for_side (side, list);
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
    }
  return g_string_free (text, FALSE);
}

char *
mills_words_move (MillsMove move)
{
  MillsMoveText written = mills_write_move (move);

  return tsr_format_left_to_right (written.text);
}

const char *
mills_words_turn (const MillsPosition *position)
{
  gboolean white = position->turn == MILLS_WHITE;

  if (position->must_remove)
    return white ? _ ("White has closed a mill and removes a black man.")
                 : _ ("Black has closed a mill and removes a white man.");
  if (position->hand[position->turn] > 0 && position->men[position->turn] != 0 &&
      mills_position_can_step (position, position->turn))
    return white ? _ ("White places a man, or moves one along a line.")
                 : _ ("Black places a man, or moves one along a line.");
  if (position->hand[position->turn] > 0)
    return white ? _ ("White places a man.") : _ ("Black places a man.");
  if (mills_position_can_fly (position, position->turn))
    return white ? _ ("White has three men, and flies one to any empty point.")
                 : _ ("Black has three men, and flies one to any empty point.");
  return white ? _ ("White moves a man along a line.") : _ ("Black moves a man along a line.");
}

const char *
mills_words_refusal (const MillsState *state, guint point)
{
  const MillsPosition *position = mills_state_get_position (state);
  MillsSide owner;

  if (mills_state_is_over (state))
    return _ ("The game is over.");
  if (mills_state_is_computers_turn (state))
    return _ ("It is the computer’s turn.");
  if (!mills_position_get_owner (position, point, &owner))
    return mills_words_turn (position);
  if (position->must_remove)
    return owner != position->turn ? _ ("A man in a mill is safe while its side has one outside.")
                                   : mills_words_turn (position);
  if (!mills_position_can_step (position, position->turn))
    return _ ("Place a man on an empty point.");
  return owner == position->turn ? _ ("That man is blocked.") : mills_words_turn (position);
}

static gboolean
favors_white (gboolean favors_mover, MillsSide mover)
{
  return favors_mover == (mover == MILLS_WHITE);
}

const char *
mills_words_winner (MillsEnding ending, MillsSide mover)
{
  if (ending.outcome == MILLS_DRAW)
    /* Translators: The result of a game that nobody wins. */
    return C_ ("game result", "Draw");
  return favors_white (ending.outcome == MILLS_WIN, mover) ? _ ("White has won")
                                                           : _ ("Black has won");
}

const char *
mills_words_end_reason (MillsEnding ending, MillsSide mover)
{
  gboolean white_won = favors_white (ending.outcome == MILLS_WIN, mover);

  if (ending.reason == MILLS_TOO_FEW_MEN)
    return white_won ? _ ("Black has fewer than three men.")
                     : _ ("White has fewer than three men.");
  if (ending.reason == MILLS_BLOCKED)
    return white_won ? _ ("Black cannot move.") : _ ("White cannot move.");
  if (ending.reason == MILLS_FULL_BOARD)
    return _ ("The board is full.");
  if (ending.reason == MILLS_DECLARED && ending.outcome == MILLS_DRAW)
    return _ ("The draw was agreed.");
  if (ending.reason == MILLS_DECLARED)
    return white_won ? _ ("Black has given up the game.") : _ ("White has given up the game.");
  if (ending.reason == MILLS_REPETITION)
    return _ ("The same position has come up three times.");
  return _ ("Each side has made 50 moves with no man placed or removed.");
}

static gboolean
is_decisive (MillsValue value)
{
  return ABS (value.score) >= MILLS_DECISIVE_SCORE;
}

/* With a sign unless it rounds to nothing. */
static char *
format_estimate (int score, guint n_decimals)
{
  g_autofree char *zero = tsr_format_decimal (0, n_decimals);
  g_autofree char *lead =
      tsr_format_decimal ((double) ABS (score) / MILLS_WINNING_SCORE, n_decimals);

  return g_strconcat (g_str_equal (lead, zero) ? "" : score > 0 ? "+" : "−", lead, NULL);
}

char *
mills_words_verdict (MillsValue value, MillsSide mover)
{
  gboolean white = favors_white (
      value.outcome == MILLS_UNKNOWN ? value.score > 0 : value.outcome == MILLS_WIN, mover);
  g_autofree char *estimate = NULL;
  g_autofree char *isolated = NULL;

  if (value.without_limit != MILLS_UNKNOWN)
    return g_strdup (_ ("A draw by the 50-move rule"));
  if (value.outcome == MILLS_DRAW)
    return g_strdup (_ ("A draw with best play"));
  if (value.outcome != MILLS_UNKNOWN && !mills_value_has_plies (value))
    return g_strdup (white ? _ ("White wins with best play") : _ ("Black wins with best play"));
  if (value.outcome != MILLS_UNKNOWN && white)
    /* Translators: %u is the number of moves to the end, counting both sides’. */
    return g_strdup_printf (ngettext ("White wins in %u", "White wins in %u", value.plies),
                            value.plies);
  if (value.outcome != MILLS_UNKNOWN)
    /* Translators: %u is the number of moves to the end, counting both sides’. */
    return g_strdup_printf (ngettext ("Black wins in %u", "Black wins in %u", value.plies),
                            value.plies);
  if (is_decisive (value))
    return g_strdup (white ? _ ("Estimate: White is winning") : _ ("Estimate: Black is winning"));
  if (value.score == 0)
    return g_strdup (_ ("Estimate: level"));

  estimate = format_estimate (ABS (value.score), 2);
  isolated = tsr_format_left_to_right (estimate);
  if (white)
    /* Translators: %s is a lead, such as +0.35. */
    return g_strdup_printf (_ ("Estimate: %s for White"), isolated);
  /* Translators: %s is a lead, such as +0.35. */
  return g_strdup_printf (_ ("Estimate: %s for Black"), isolated);
}

char *
mills_words_value (MillsValue value)
{
  g_autofree char *estimate = NULL;
  g_autofree char *marked = NULL;

  if (value.without_limit != MILLS_UNKNOWN)
    /* Translators: The value of a move: a draw, but only by the 50-move rule. Keep it short. */
    return g_strdup (_ ("Draw by rule"));
  if (value.outcome == MILLS_DRAW)
    return g_strdup (C_ ("game result", "Draw"));
  if (value.outcome != MILLS_UNKNOWN && !mills_value_has_plies (value))
    return g_strdup (value.outcome == MILLS_WIN ? C_ ("value of a move", "Wins")
                                                : C_ ("value of a move", "Loses"));
  if (value.outcome == MILLS_WIN)
    /* Translators: The value of a move. %u is the number of moves to the end, counting both sides’.
     */
    return g_strdup_printf (ngettext ("Wins in %u", "Wins in %u", value.plies), value.plies);
  if (value.outcome == MILLS_LOSS)
    /* Translators: The value of a move. %u is the number of moves to the end, counting both sides’.
     */
    return g_strdup_printf (ngettext ("Loses in %u", "Loses in %u", value.plies), value.plies);

  estimate =
      is_decisive (value) ? mills_words_value_badge (value) : format_estimate (value.score, 2);
  marked = g_strconcat ("≈\u00a0", estimate, NULL);
  return tsr_format_left_to_right (marked);
}

char *
mills_words_value_badge (MillsValue value)
{
  if (value.outcome == MILLS_DRAW)
    return g_strdup (value.without_limit != MILLS_UNKNOWN ? "(=)" : "=");
  if (value.outcome != MILLS_UNKNOWN && !mills_value_has_plies (value))
    /* Translators: “Wins” and “Loses” as a single letter, for a small badge on the board. */
    return g_strdup (value.outcome == MILLS_WIN ? C_ ("badge", "W") : C_ ("badge", "L"));
  if (value.outcome == MILLS_WIN)
    /* Translators: “Wins in %u” with a single letter, for a small badge on the board. */
    return g_strdup_printf (C_ ("badge", "W%u"), value.plies);
  if (value.outcome == MILLS_LOSS)
    /* Translators: “Loses in %u” with a single letter, for a small badge on the board. */
    return g_strdup_printf (C_ ("badge", "L%u"), value.plies);
  if (is_decisive (value))
    return g_strdup (value.score > 0 ? "+∞" : "−∞");
  return format_estimate (value.score, 1);
}

const char *
mills_words_limit (MillsValue value, MillsSide mover)
{
  if (favors_white (value.without_limit == MILLS_WIN, mover))
    return _ (
        "White would win, but Black can hold out for 50 moves with no man placed or removed.");
  return _ ("Black would win, but White can hold out for 50 moves with no man placed or removed.");
}
