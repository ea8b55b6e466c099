/* SPDX-License-Identifier: MIT */

/* Wins and holds are positions that the tables show to have exactly one right move. They are too
 * rare to be drawn at random, so men are moved about for as long as that makes no more moves right.
 */

#include "mills-generator.h"

#include "mills-lookup.h"
#include "puzzles/mills/engine/solver/mills-table-build.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"

#define MAX_SIDE 5
#define MAX_MEN 9
/* Each material gets the same chance, so that those with many puzzles do not crowd out the rest. */
#define TRIES_PER_MATERIAL 20000
#define STEPS_PER_WALK 300
#define MAX_WALKS 3000
#define LEAST_CHOICE 3
#define MAX_FLYING_PLIES 6
#define UNFIT G_MAXUINT

gboolean
mills_generator_prepare (MillsRules rules, const MillsTableJob *job, GError **error)
{
  const MillsTableScope scope = { MAX_MEN, MAX_SIDE, MAX_MEN - MAX_SIDE, FALSE, rules };
  g_autoptr (GError) cause = NULL;

  /* Tables that cannot be saved are still there in memory. */
  return mills_tables_build (mills_tablebase_get_default (), scope, job, &cause) ||
         !tsr_budget_set_error_if_stopped (job->budget, error);
}

/* What keeps the position from being the exercise; 0 once it is, and then its first move is set. */
static guint
count_faults (MillsProber *prober, MillsExercise *exercise)
{
  const gboolean is_win = exercise->goal == MILLS_GOAL_WIN;
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves, n_right = 0, longest = 0;
  MillsEntry entry;

  if (!mills_prober_get (prober, &exercise->position, &entry) ||
      (is_win ? entry <= 0 || mills_entry_get_plies (entry) != exercise->n_plies
              : entry != MILLS_ENTRY_DRAW))
    return UNFIT;

  n_moves = mills_position_list_moves (&exercise->position, moves);
  for (guint i = 0; i < n_moves; i++)
    if (!mills_prober_get_move (prober, &exercise->position, moves[i], &entry))
      return UNFIT;
    else if (entry > 0 || (!is_win && (entry == MILLS_ENTRY_DRAW ||
                                       mills_entry_get_plies (entry) > exercise->n_plies)))
      {
        exercise->solution[0] = moves[i];
        n_right++;
      }
    else if (entry < 0)
      longest = MAX (longest, mills_entry_get_plies (entry));

  return n_moves < LEAST_CHOICE ? UNFIT
                                : 2 * (n_right - 1) + (!is_win && exercise->grade > MILLS_EASY &&
                                                       longest != exercise->n_plies);
}

/* With nothing to fear, nearly every move holds. */
static gboolean
is_threatened (MillsProber *prober, const MillsExercise *exercise)
{
  MillsPosition passed = exercise->position;
  MillsEntry entry;

  passed.turn = !passed.turn;
  return mills_prober_get (prober, &passed, &entry) && entry > 0 &&
         mills_entry_get_plies (entry) < exercise->n_plies;
}

static guint
pick_point (MillsSet points, TsrRandom *random)
{
  for (guint skipped = tsr_random_below (random, mills_set_count (points)); skipped > 0; skipped--)
    points &= points - 1;
  return mills_bits_pop (&points);
}

static gboolean
walk (MillsProber *prober, MillsExercise *exercise, MillsTableKey material, TsrRandom *random)
{
  MillsPosition *position = &exercise->position;
  guint n_faults = UNFIT;

  for (guint i = 0; i < TRIES_PER_MATERIAL && n_faults == UNFIT; i++)
    {
      *position = mills_table_draw_position (material, random);
      if (exercise->goal == MILLS_GOAL_WIN || is_threatened (prober, exercise))
        n_faults = count_faults (prober, exercise);
    }

  for (guint i = 0; i < STEPS_PER_WALK && n_faults != UNFIT && n_faults > 0; i++)
    {
      const MillsSide side = tsr_random_below (random, 2);
      const MillsSet from = MILLS_BIT (pick_point (position->men[side], random));
      const MillsSet change =
          from | MILLS_BIT (pick_point (mills_position_get_empty (position), random));
      guint n_after;

      position->men[side] ^= change;
      n_after = count_faults (prober, exercise);
      if (n_after <= n_faults)
        n_faults = n_after;
      else
        position->men[side] ^= change;
    }
  return n_faults == 0;
}

static void
finish_solution (MillsExercise *exercise)
{
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);

  analysis->line[analysis->line_length++] = exercise->solution[0];
  mills_lookup_mend_line (mills_tablebase_get_default (), &exercise->position, MILLS_TO_END,
                          analysis);
  exercise->length = MIN (analysis->line_length, MILLS_MAX_SOLUTION);
  memcpy (exercise->solution, analysis->line, exercise->length * sizeof *analysis->line);
}

static MillsTableKey
draw_material (const MillsExercise *exercise, TsrRandom *random)
{
  MillsTableKey key = { .rules = exercise->position.rules };

  /* A side that flies has too many ways for a person, or the plain search, to follow far. */
  do
    {
      key.own = MILLS_MIN_MEN + tsr_random_below (random, MAX_SIDE - MILLS_MIN_MEN + 1);
      key.other = MILLS_MIN_MEN + tsr_random_below (random, MAX_SIDE - MILLS_MIN_MEN + 1);
    }
  while (key.own + key.other > MAX_MEN ||
         (exercise->n_plies > MAX_FLYING_PLIES && MIN (key.own, key.other) == MILLS_MIN_MEN &&
          mills_rules_allow_flying (key.rules)));
  return key;
}

static gboolean
generate_from_tables (MillsExercise *exercise, TsrRandom *random, TsrBudget *budget)
{
  g_auto (MillsProber) prober = { mills_tablebase_get_default (), MILLS_TO_END };
  MillsPosition *position = &exercise->position;

  exercise->n_plies = 2 * exercise->grade + (exercise->goal == MILLS_GOAL_WIN ? 3 : 4);
  for (guint i = 0; i < MAX_WALKS && tsr_budget_spend (budget, 1); i++)
    {
      if (!walk (&prober, exercise, draw_material (exercise, random), random))
        continue;

      if (tsr_random_below (random, 2) == MILLS_BLACK)
        *position =
            (MillsPosition){ .men = { position->men[MILLS_BLACK], position->men[MILLS_WHITE] },
                             .turn = MILLS_BLACK,
                             .rules = position->rules };
      finish_solution (exercise);
      return TRUE;
    }
  return FALSE;
}

/* Adds what is missing of @points, unless that is taken or makes more than @n_men. */
static void
try_adding (MillsPosition *position, MillsSide side, MillsSet points, guint n_men)
{
  if ((points & position->men[!side]) == 0 &&
      mills_set_count (position->men[side] | points) <= n_men)
    position->men[side] |= points;
}

/* Harder boards have more men, and more mills, which then cross. */
static void
generate_count (MillsExercise *exercise, TsrRandom *random)
{
  MillsPosition *position = &exercise->position;
  const MillsBoard *board = mills_position_get_board (position);
  const guint most = MIN (mills_rules_count_men (position->rules), MILLS_STANDARD_MEN);
  const guint n_men = most * (exercise->grade + 3) / (MILLS_HARD + 3);
  const guint n_lines = 1 + 3 * exercise->grade + tsr_random_below (random, 3);

  for (guint i = 0; i < n_lines; i++)
    {
      const MillsSide side = tsr_random_below (random, 2);

      try_adding (position, side, mills_lines[tsr_random_below (random, board->n_lines)], n_men);
    }
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    while (mills_set_count (position->men[side]) < n_men)
      try_adding (position, side, MILLS_BIT (tsr_random_below (random, board->n_points)), n_men);
}

gboolean
mills_generate (MillsExercise *exercise, TsrRandom *random, TsrBudget *budget)
{
  if (exercise->goal != MILLS_GOAL_COUNT)
    return generate_from_tables (exercise, random, budget);

  generate_count (exercise, random);
  return tsr_budget_spend (budget, 1);
}
