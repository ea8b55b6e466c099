/* SPDX-License-Identifier: MIT */

/* Mistakes and exercises in words. */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "mills-mistake.h"
#include "mills-words.h"
#include "puzzles/mills/formats/mills-notation.h"

char *
mills_words_mistake (const MillsGame *game, guint ply, const MillsJudgement *judgement)
{
  static const char *const sentences[] = {
    [MILLS_TAKES_WRONG_MAN] = N_ ("It takes the wrong man."),
    [MILLS_GETS_BLOCKED] = N_ ("The men get blocked, and run out of moves."),
    [MILLS_OPENS_MILL_EARLY] =
        N_ ("It opens a mill too early, and the opponent stops it from closing again."),
    [MILLS_ALLOWS_DOUBLE_MILL] = N_ ("It allows a double mill, which takes a man with every move."),
    [MILLS_ALLOWS_TWO_THREATS] = N_ ("It lets the opponent threaten two mills at once."),
    [MILLS_LOSES_MEN] = N_ ("It costs men within a few moves."),
    [MILLS_LETS_WIN_SLIP] = N_ ("It gives the opponent time to defend, and the advantage is gone."),
    [MILLS_LOSES_LATER] =
        N_ ("Nothing is lost at once, but the opponent gets the upper hand for good."),
  };
  const MillsFlaw flaw = mills_flaw_find (mills_game_get_position (game, ply),
                                          mills_game_get_move (game, ply), judgement);

  if (flaw == MILLS_MISSES_MILL)
    /* Translators: %s is a point of the board, such as a4. */
    return g_strdup_printf (_ ("It misses the mill on %s."),
                            mills_point_get_name (judgement->best.to));
  if (flaw == MILLS_ALLOWS_MILL)
    /* Translators: %s is a point of the board, such as a4. */
    return g_strdup_printf (_ ("It lets the opponent close a mill on %s."),
                            mills_point_get_name (judgement->refutation[0].to));
  return g_strdup (_ (sentences[flaw]));
}

char *
mills_words_judgement (const MillsGame *game, guint ply, const MillsJudgement *judgement)
{
  const MillsSide mover = mills_game_get_position (game, ply)->turn;
  g_autofree char *played = mills_words_move (mills_game_get_move (game, ply));
  g_autofree char *best = mills_words_move (judgement->best);
  g_autofree char *played_verdict = mills_words_verdict (judgement->played_value, mover);
  g_autofree char *best_verdict = mills_words_verdict (judgement->best_value, mover);

  /* Translators: Each line has a move such as d6-d5, and then its verdict, such as “White wins in
   * 9”. */
  return g_strdup_printf (_ ("Played: %s (%s)\nBetter: %s (%s)"), played, played_verdict, best,
                          best_verdict);
}

const char *
mills_words_grade (MillsGrade grade)
{
  static const char *const names[MILLS_N_GRADES] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  return _ (names[grade]);
}

char *
mills_words_task (const MillsExercise *exercise)
{
  const gboolean white = exercise->position.turn == MILLS_WHITE;
  const guint n_moves = (exercise->n_plies + 1) / 2;
  g_autofree char *played = NULL;

  if (exercise->goal == MILLS_GOAL_COUNT)
    return g_strdup (_ ("How many mills are on the board?"));
  if (exercise->goal == MILLS_GOAL_HOLD)
    return g_strdup (white ? _ ("White to move. Only one move holds the draw.")
                           : _ ("Black to move. Only one move holds the draw."));
  if (exercise->goal == MILLS_GOAL_WIN)
    /* Translators: %u counts only the winner’s moves. */
    return g_strdup_printf (white ? ngettext ("White to move and win in %u move.",
                                              "White to move and win in %u moves.", n_moves)
                                  : ngettext ("Black to move and win in %u move.",
                                              "Black to move and win in %u moves.", n_moves),
                            n_moves);

  played = mills_words_move (exercise->played);
  /* Translators: %s is a move, such as d6-d5. */
  return g_strdup_printf (white ? _ ("White played %s. Find a better move.")
                                : _ ("Black played %s. Find a better move."),
                          played);
}

char *
mills_words_solution (const MillsExercise *exercise)
{
  const guint n_mills = mills_exercise_count_mills (exercise);
  g_autofree char *line =
      mills_write_line (&exercise->position, 1, exercise->solution, exercise->length);

  if (exercise->goal != MILLS_GOAL_COUNT)
    return tsr_format_left_to_right (line);
  return n_mills > 0 ? g_strdup_printf (ngettext ("%u mill", "%u mills", n_mills), n_mills)
                     : g_strdup (_ ("No mills"));
}
