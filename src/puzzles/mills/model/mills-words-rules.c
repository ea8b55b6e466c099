/* SPDX-License-Identifier: MIT */

/* The rules in words. */

#include "core/tsr-i18n.h"
#include "mills-words.h"

const char *
mills_words_preset (MillsPreset preset)
{
  static const char *const names[MILLS_N_PRESETS] = {
    [MILLS_NINE] = N_ ("Nine Men’s Morris"),
    [MILLS_TWELVE] = N_ ("Twelve Men’s Morris"),
    /* Translators: The name of a southern African form of the game. */
    [MILLS_MORABARABA] = N_ ("Morabaraba"),
    /* Translators: A form of the game that is named after Emanuel Lasker. */
    [MILLS_LASKER] = N_ ("Lasker Morris"),
    [MILLS_SIX] = N_ ("Six Men’s Morris"),
  };

  return _ (names[preset]);
}

const char *
mills_words_preset_summary (MillsPreset preset)
{
  static const char *const summaries[MILLS_N_PRESETS] = {
    [MILLS_NINE] = N_ ("Nine men a side are placed, and then moved."),
    [MILLS_TWELVE] = N_ ("Twelve men a side, on a board with diagonals. A full board is a draw."),
    [MILLS_MORABARABA] = N_ (
        "Twelve men and diagonals. A man that leaves one mill to close another may not go straight back."),
    [MILLS_LASKER] = N_ ("Ten men a side. A player with men in hand may either place or move."),
    [MILLS_SIX] =
        N_ ("Six men a side on two rings, with no flying. Only the sides of the rings make mills."),
  };

  return _ (summaries[preset]);
}

char *
mills_words_rules (MillsRules rules)
{
  static const char *const options[MILLS_N_OPTIONS] = {
    N_ ("No Flying"),
    N_ ("Take From Mills"),
    N_ ("A Double Mill Takes Two"),
  };
  GString *text = g_string_new (mills_words_preset (rules.preset));

  for (guint i = 0; i < MILLS_N_OPTIONS; i++)
    if (rules.options & (1U << i))
      g_string_append_printf (text, " · %s", _ (options[i]));
  return g_string_free (text, FALSE);
}

/* @victims are the men from which the mill that was closed on @to takes, or has taken @taken. */
static const char *
explain_removal (
    const MillsPosition *position, MillsSide mover, guint to, MillsSet victims, MillsSet taken)
{
  const MillsBoard *board = mills_position_get_board (position);
  const MillsSet in_mills = mills_board_get_in_mills (board, victims);
  const gboolean is_double =
      to != MILLS_NO_POINT &&
      mills_set_count (mills_board_get_mills_through (board, position->men[mover], to)) >
          MILLS_LINE_POINTS;

  if (position->must_remove > 1 ||
      (is_double && (position->rules.options & MILLS_DOUBLE_TAKES_TWO)))
    return _ ("A double mill takes two men.");
  if (is_double)
    return _ ("A double mill takes only one man.");
  if ((in_mills & taken) == 0)
    return NULL;
  if (position->rules.options & MILLS_TAKE_FROM_MILLS)
    return _ ("Under these rules a man in a mill is not safe.");
  return in_mills == victims ? _ ("When all men of a side stand in mills, none is safe.") : NULL;
}

static char *
explain_move (const MillsPosition *position)
{
  const MillsSide side = position->turn;
  const MillsBar bar = position->bars[side];

  if (bar.from != bar.to && (mills_position_get_empty (position) & MILLS_BIT (bar.to) &
                             ~mills_position_get_targets (position, side, bar.from)))
    /* Translators: both are points of the board, such as a4. */
    return g_strdup_printf (_ ("The man on %s may not go straight back to close the mill on %s."),
                            mills_point_get_name (bar.from), mills_point_get_name (bar.to));
  if (position->hand[side] == 0 && mills_set_count (position->men[side]) == MILLS_MIN_MEN &&
      !mills_rules_allow_flying (position->rules))
    return g_strdup (_ ("Under these rules three men do not fly."));
  return NULL;
}

char *
mills_words_deciding_rule (const MillsState *state)
{
  const MillsPosition *position = mills_state_get_position (state);
  const MillsMove last = mills_branch_get_ply (state->shown)->move;
  const MillsSet others = position->men[!position->turn];
  char *of_next_move;

  if (position->must_remove)
    return g_strdup (explain_removal (position, position->turn, last.to, others, others));

  of_next_move = explain_move (position);
  if (of_next_move != NULL || last.removed == 0)
    return of_next_move;
  return g_strdup (explain_removal (position, !position->turn, last.to,
                                    position->men[position->turn] | last.removed, last.removed));
}
