/* SPDX-License-Identifier: MIT */

/* Each method alone, and all of them together, against plain brute force. */

#include "puzzles/partition/engine/portfolio/partition-methods.h"
#include "solver-support.h"
#include "support/test-support.h"

#include <string.h>

#define N_SMALL_GRIDS 900

typedef struct
{
  const char *name;
  const PartitionMethod *method; /* NULL for all together */
  gboolean finds;
  gboolean proves;
} Subject;

static const Subject subjects[] = {
  { "all", NULL, TRUE, TRUE },
  { "backtrack", &partition_backtrack_method, TRUE, TRUE },
  { "exact-cover", &partition_exact_cover_method, TRUE, TRUE },
  { "coloring", &partition_coloring_method, TRUE, TRUE },
  { "probe", &partition_probe_method, FALSE, TRUE },
  { "fractional-cover", &partition_fractional_cover_method, FALSE, TRUE },
  { "anneal", &partition_anneal_method, TRUE, FALSE },
};

static gboolean
has_solution (const SolverCase *puzzle)
{
  g_autoptr (GHashTable) solutions = solver_brute_force (SOLVER_PROBLEM (puzzle));

  return g_hash_table_size (solutions) > 0;
}

/* Up to 16 cells, with any number of groups that divides them. */
static SolverCase *
make_small_case (guint index)
{
  TsrRandom random = tsr_random_seeded (1, index);
  const guint rows = 1 + tsr_random_below (&random, 4);
  const guint columns = 16 / rows - tsr_random_below (&random, 16 / rows) / 2;
  const guint n_holes =
      tsr_random_below (&random, 2) * tsr_random_below (&random, rows * columns / 2);
  const guint n_cells = rows * columns - n_holes;
  guint groups = 1 + tsr_random_below (&random, n_cells) / (1 + index % 5);

  while (n_cells % groups != 0)
    groups++;
  return solver_case_new_random (&random, index % SOLVER_N_DIGITS, rows, columns, n_holes, groups);
}

static PartitionOutcome
solve (SolverCase *puzzle, const PartitionMethod *method, guint64 work)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  PartitionOutcome outcome;

  tsr_budget_set_threads (budget, 1);
  tsr_budget_set_work_limit (budget, work);
  outcome = partition_solve_by (SOLVER_PROBLEM (puzzle), method, 0, budget, puzzle->labels, NULL);
  if (outcome == PARTITION_SOLVED)
    solver_case_check (puzzle);
  return outcome;
}

/* A method that lacks one of the two abilities may leave a grid open, but is never wrong, and
 * uses the ability that it has on nearly all grids. */
static void
test_small_grids (gconstpointer data)
{
  static gint8 answers[N_SMALL_GRIDS];
  const Subject *subject = data;
  const gboolean is_complete = subject->finds && subject->proves;
  guint n_grids[2] = { 0 };
  guint n_decided[2] = { 0 };

  for (guint i = 0; i < N_SMALL_GRIDS; i++)
    {
      g_autoptr (SolverCase) puzzle = make_small_case (i);
      const PartitionOutcome outcome =
          solve (puzzle, subject->method, is_complete ? G_MAXUINT64 : 500000);
      gboolean is_solvable;

      if (answers[i] == 0)
        answers[i] = has_solution (puzzle) ? 1 : -1;
      is_solvable = answers[i] > 0;
      n_grids[is_solvable]++;
      n_decided[is_solvable] += outcome != PARTITION_STOPPED;
      if (is_complete || outcome != PARTITION_STOPPED)
        g_assert_cmpint (outcome, ==, is_solvable ? PARTITION_SOLVED : PARTITION_NONE);
    }

  g_assert_cmpuint (MIN (n_grids[FALSE], n_grids[TRUE]), >, N_SMALL_GRIDS / 4);
  if (subject->finds)
    g_assert_cmpuint (n_decided[TRUE], >, n_grids[TRUE] * 9 / 10);
  if (subject->proves)
    g_assert_cmpuint (n_decided[FALSE], >, n_grids[FALSE] * 8 / 10);
}

/* A method that does not know marks leaves a marked grid open, and never breaks a mark. */
static void
test_marked_grids (gconstpointer data)
{
  const Subject *subject = data;
  const gboolean is_complete = subject->finds && subject->proves &&
                               (subject->method == NULL || subject->method->knows_marks);
  guint n_grids[2] = { 0 };

  for (guint i = 0; i < N_SMALL_GRIDS; i++)
    {
      TsrRandom random = tsr_random_seeded (4, i);
      g_autoptr (SolverCase) puzzle = solver_case_new_small (&random, 16, 8);
      PartitionOutcome outcome;
      gboolean is_solvable;

      solver_case_draw_marks (puzzle, &random);
      is_solvable = has_solution (puzzle);
      n_grids[is_solvable]++;
      outcome = solve (puzzle, subject->method, is_complete ? G_MAXUINT64 : 500000);
      if (is_complete || outcome != PARTITION_STOPPED)
        g_assert_cmpint (outcome, ==, is_solvable ? PARTITION_SOLVED : PARTITION_NONE);
    }
  g_assert_cmpuint (MIN (n_grids[FALSE], n_grids[TRUE]), >, N_SMALL_GRIDS / 4);
}

/* These are too large for brute force and need a real search, so backtracking is the judge. */
static void
test_middling_grids (gconstpointer data)
{
  static const guint shapes[][4] = { { 6, 6, 0, 6 }, { 5, 8, 4, 6 },  { 6, 7, 0, 6 },
                                     { 7, 7, 1, 8 }, { 6, 8, 0, 12 }, { 5, 6, 2, 4 },
                                     { 8, 8, 4, 12 } };
  const Subject *subject = data;
  const gboolean is_complete = subject->finds && subject->proves;
  guint n_decided = 0;

  for (guint i = 0; i < 168; i++)
    {
      const guint *shape = shapes[i % G_N_ELEMENTS (shapes)];
      TsrRandom random = tsr_random_seeded (2, i);
      g_autoptr (SolverCase) puzzle = solver_case_new_random (
          &random, i % SOLVER_N_DIGITS, shape[0], shape[1], shape[2], shape[3]);
      const PartitionOutcome outcome =
          solve (puzzle, subject->method, is_complete ? G_MAXUINT64 : 1000000);

      n_decided += outcome != PARTITION_STOPPED;
      if (is_complete || outcome != PARTITION_STOPPED)
        g_assert_cmpint (outcome, ==, solve (puzzle, &partition_backtrack_method, G_MAXUINT64));
    }
  g_assert_cmpuint (n_decided, >, 20);
}

/* Every cell is in some domino, but the crossing would have to be in three. */
static void
test_fractional_cover_proves_more_than_probing (void)
{
  g_autoptr (SolverCase) puzzle = solver_case_new_from_text (".0../0000/.0..", 3);

  g_assert_cmpint (solve (puzzle, &partition_probe_method, G_MAXUINT64), ==, PARTITION_STOPPED);
  g_assert_cmpint (solve (puzzle, &partition_fractional_cover_method, G_MAXUINT64), ==,
                   PARTITION_NONE);
}

/* No search would get through groups of this size. */
static void
test_digits_alone_can_prove (void)
{
  static const struct
  {
    guint8 background;
    const char *others;
  } cases[] = { { 0, "9991" }, { 9, "0008" }, { 2, "4" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TsrRandom random = tsr_random_seeded (3, i);
      g_autoptr (SolverCase) puzzle =
          solver_case_new_random (&random, SOLVER_DIGITS_ZERO, 20, 20, 0, 2);
      PartitionTarget target;

      memset (puzzle->cells, cases[i].background, 400);
      for (gsize j = 0; cases[i].others[j] != '\0'; j++)
        puzzle->cells[90 * j] = cases[i].others[j] - '0';
      g_assert_true (partition_grid_get_target (&puzzle->grid, &target));
      g_assert_cmpint (solve (puzzle, NULL, 1000000), ==, PARTITION_NONE);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *small = g_strconcat ("/partition/solver/small/", subjects[i].name, NULL);
      g_autofree char *marked = g_strconcat ("/partition/solver/marked/", subjects[i].name, NULL);
      g_autofree char *middling =
          g_strconcat ("/partition/solver/middling/", subjects[i].name, NULL);

      g_test_add_data_func (marked, &subjects[i], test_marked_grids);
      g_test_add_data_func (small, &subjects[i], test_small_grids);
      if (subjects[i].method != &partition_backtrack_method)
        g_test_add_data_func (middling, &subjects[i], test_middling_grids);
    }
  g_test_add_func ("/partition/solver/fractional-cover-proves-more",
                   test_fractional_cover_proves_more_than_probing);
  g_test_add_func ("/partition/solver/digits", test_digits_alone_can_prove);
  return g_test_run ();
}
