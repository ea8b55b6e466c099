/* SPDX-License-Identifier: MIT */

/* The solver as a whole: the corpus, large grids, stopping, memory and repetition. */

#include "puzzles/partition/engine/partition-engine.h"
#include "solver-support.h"
#include "support/test-support.h"

#include <string.h>

typedef struct
{
  SolverDigits digits;
  guint rows;
  guint columns;
  guint n_holes;
  guint groups;
} Shape;

/* Between them, these bring every method into play. */
static const Shape shapes[] = {
  { SOLVER_DIGITS_UNIFORM, 8, 8, 0, 8 },    { SOLVER_DIGITS_SLOPE, 9, 9, 0, 9 },
  { SOLVER_DIGITS_EXTREME, 12, 14, 0, 24 }, { SOLVER_DIGITS_UNIFORM, 15, 20, 12, 16 },
  { SOLVER_DIGITS_SPARSE, 50, 60, 0, 12 },
};

static SolverCase *
make_case (const Shape *shape)
{
  TsrRandom random = tsr_random_seeded (1, shape->rows);

  return solver_case_new_random (&random, shape->digits, shape->rows, shape->columns,
                                 shape->n_holes, shape->groups);
}

static TsrBudget *
make_budget (guint n_threads)
{
  TsrBudget *budget = tsr_budget_new (NULL);

  tsr_budget_set_threads (budget, n_threads);
  return budget;
}

/* Checks all that must hold whatever the outcome is. */
static PartitionOutcome
solve (SolverCase *puzzle, guint64 seed, TsrBudget *budget)
{
  const gsize memory = tsr_budget_get_memory_left (budget);
  const PartitionOutcome outcome =
      partition_solve (SOLVER_PROBLEM (puzzle), seed, budget, puzzle->labels);

  g_assert_cmpuint (tsr_budget_get_memory_left (budget), ==, memory);
  if (outcome == PARTITION_SOLVED)
    solver_case_check (puzzle);
  if (outcome == PARTITION_STOPPED)
    g_assert_cmpint (tsr_budget_get_stop (budget), !=, TSR_STOP_NONE);
  return outcome;
}

static void
test_corpus (gconstpointer n_threads)
{
  g_autoptr (GPtrArray) rows = test_read_table ("partition/corpus.tsv", FALSE);
  guint n_tested = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = g_ptr_array_index (rows, i);
      g_autoptr (SolverCase) puzzle =
          solver_case_new_from_text (row[3], g_ascii_strtoull (row[2], NULL, 10));
      g_autoptr (TsrBudget) budget = make_budget (GPOINTER_TO_UINT (n_threads));

      if (puzzle->grid.rows > 9 && (puzzle->grid.groups > 26 || g_str_equal (row[1], "open")))
        continue;
      g_test_message ("%s", row[0]);
      g_assert_cmpint (solve (puzzle, 0, budget), ==,
                       g_str_equal (row[1], "none") ? PARTITION_NONE : PARTITION_SOLVED);
      g_assert_cmpint (tsr_budget_get_stop (budget), ==, TSR_STOP_NONE);
      n_tested++;
    }
  g_assert_cmpuint (n_tested, >, 130);
}

static void
test_pieces (void)
{
  static const struct
  {
    const char *text;
    guint groups;
    PartitionOutcome outcome;
  } cases[] = {
    { "12.3/21.0", 3, PARTITION_SOLVED },
    { "12.4/11.0", 3, PARTITION_NONE },
    { "1.1/.1./1.1", 5, PARTITION_SOLVED },
    { "1.1/.1./1.1", 1, PARTITION_NONE },
    { "11111/1...1/1.1.1/1.1.1/1...1/11111", 10, PARTITION_SOLVED },
    { "../..", 1, PARTITION_NONE },
    { "7", 1, PARTITION_SOLVED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SolverCase) puzzle = solver_case_new_from_text (cases[i].text, cases[i].groups);
      g_autoptr (TsrBudget) budget = make_budget (1);

      g_assert_cmpint (solve (puzzle, 0, budget), ==, cases[i].outcome);
    }
}

static void
test_large_grids (void)
{
  static const struct
  {
    Shape shape;
    double longest_outline; /* over that of squares */
  } cases[] = {
    { { SOLVER_DIGITS_UNIFORM, 260, 260, 0, 26 }, 1.8 },
    { { SOLVER_DIGITS_EXTREME, 150, 300, 0, 30 }, 1.8 },
    { { SOLVER_DIGITS_SPARSE, 200, 200, 0, 25 }, 1.8 },
    { { SOLVER_DIGITS_SLOPE, 200, 200, 0, 25 }, 4 },
    { { SOLVER_DIGITS_UNIFORM, 100, 100, 200, 14 }, 2.5 },
    { { SOLVER_DIGITS_ZERO, 120, 120, 0, 3600 }, 1.3 },
    { { SOLVER_DIGITS_ZERO, 1, PARTITION_MAX_SIDE, 0, 1024 }, 1.3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SolverCase) puzzle = make_case (&cases[i].shape);
      g_autoptr (TsrBudget) budget = make_budget (1);

      g_assert_cmpint (solve (puzzle, 0, budget), ==, PARTITION_SOLVED);
      g_assert_cmpfloat (solver_case_check (puzzle), <, cases[i].longest_outline);
    }
}

/* Some marks of one solution, on grids where no exact search would find it again. */
static void
test_large_marked_grids (void)
{
  for (guint i = 0; i < 6; i++)
    {
      const Shape shape = { SOLVER_DIGITS_UNIFORM, 20, 24, 0, i % 2 ? 8 : 16 };
      g_autoptr (SolverCase) puzzle = make_case (&shape);
      g_autoptr (TsrBudget) budget = make_budget (1);
      TsrRandom random = tsr_random_seeded (5, i);

      g_assert_cmpint (solve (puzzle, i, budget), ==, PARTITION_SOLVED);
      puzzle->marks = g_new0 (guint8, partition_count_edges (&puzzle->grid));
      partition_marks_set_solution (&puzzle->grid, puzzle->marks, puzzle->labels);
      for (guint edge = 0; edge < partition_count_edges (&puzzle->grid); edge++)
        if (tsr_random_below (&random, 100) >= 2 + 4 * i)
          puzzle->marks[edge] = PARTITION_MARK_NONE;
      tsr_budget_set_work_limit (budget, G_GUINT64_CONSTANT (2000000000));
      g_assert_cmpint (solve (puzzle, 100 + i, budget), ==, PARTITION_SOLVED);
    }
}

static void
test_repeats (void)
{
  guint n_different = 0;

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (SolverCase) first = make_case (&shapes[i]);
      g_autoptr (SolverCase) second = make_case (&shapes[i]);
      g_autoptr (TsrBudget) first_budget = make_budget (1);
      g_autoptr (TsrBudget) second_budget = make_budget (1);
      const gsize bytes = partition_grid_count_cells (&first->grid) * sizeof (guint32);

      g_assert_cmpint (solve (first, 7, first_budget), ==, solve (second, 7, second_budget));
      g_assert_cmpmem (first->labels, bytes, second->labels, bytes);
      g_assert_cmpuint (tsr_budget_get_work (first_budget), ==,
                        tsr_budget_get_work (second_budget));

      solve (second, 8, second_budget);
      n_different += memcmp (first->labels, second->labels, bytes) != 0;
    }
  g_assert_cmpuint (n_different, >, 0);
}

/* A stop never turns into a wrong verdict, and little work follows it. */
static void
test_stops_anywhere (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (SolverCase) puzzle = make_case (&shapes[i]);
      g_autoptr (TsrBudget) unlimited = make_budget (1);
      const PartitionOutcome expected = solve (puzzle, 0, unlimited);
      guint n_stopped = 0;

      for (guint step = 0; step < 40; step++)
        {
          const guint64 limit = tsr_budget_get_work (unlimited) * step / 40;
          g_autoptr (TsrBudget) budget = make_budget (1);
          PartitionOutcome outcome;

          tsr_budget_set_work_limit (budget, limit);
          outcome = solve (puzzle, 0, budget);
          n_stopped += outcome == PARTITION_STOPPED;
          g_assert_true (outcome == PARTITION_STOPPED || outcome == expected);
          g_assert_cmpuint (tsr_budget_get_work (budget), <, limit + 200000);
        }
      g_assert_cmpuint (n_stopped, >, 30);
    }
}

static void
test_memory_limit (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (SolverCase) puzzle = make_case (&shapes[i]);
      g_autoptr (TsrBudget) unlimited = make_budget (1);
      const PartitionOutcome expected = solve (puzzle, 0, unlimited);

      for (gsize limit = 64; limit < 16 * TSR_MIB; limit *= 2)
        {
          g_autoptr (TsrBudget) budget = make_budget (1);
          PartitionOutcome outcome;

          tsr_budget_set_memory_limit (budget, limit);
          tsr_budget_set_work_limit (budget, tsr_budget_get_work (unlimited) + 1000000);
          outcome = solve (puzzle, 0, budget);
          g_assert_true (outcome == expected ||
                         (outcome == PARTITION_STOPPED && limit < 8 * TSR_MIB));
          if (limit == 64)
            g_assert_cmpint (tsr_budget_get_stop (budget), ==, TSR_STOP_MEMORY);
        }
    }
}

/* There is no room for the list of groups, so backtracking has to give the proof. */
static void
test_hands_over (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("partition/corpus.tsv", FALSE);
  g_autoptr (TsrBudget) budget = make_budget (1);
  g_autoptr (SolverCase) puzzle = NULL;

  for (guint i = 0; i < rows->len; i++)
    if (g_str_equal (((char **) rows->pdata[i])[0], "uniform-6x6-k6"))
      puzzle = solver_case_new_from_text (((char **) rows->pdata[i])[3], 6);
  g_assert_nonnull (puzzle);
  tsr_budget_set_memory_limit (budget, 4000);
  g_assert_cmpint (solve (puzzle, 0, budget), ==, PARTITION_NONE);
}

static void
test_reports_progress (void)
{
  g_autoptr (SolverCase) puzzle = make_case (&(Shape){ SOLVER_DIGITS_SLOPE, 50, 50, 0, 100 });
  g_autoptr (TsrBudget) budget = make_budget (1);
  g_autofree char *text = NULL;
  double fraction;

  tsr_budget_set_work_limit (budget, 30000000);
  g_assert_cmpint (solve (puzzle, 0, budget), ==, PARTITION_STOPPED);
  text = tsr_budget_dup_progress (budget, &fraction);
  test_assert_contains (text, "of 100 groups");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/partition/solver/corpus/one-thread", GUINT_TO_POINTER (1), test_corpus);
  g_test_add_data_func ("/partition/solver/corpus/three-threads", GUINT_TO_POINTER (3),
                        test_corpus);
  g_test_add_func ("/partition/solver/pieces", test_pieces);
  g_test_add_func ("/partition/solver/large-grids", test_large_grids);
  g_test_add_func ("/partition/solver/large-marked", test_large_marked_grids);
  g_test_add_func ("/partition/solver/repeats", test_repeats);
  g_test_add_func ("/partition/solver/stops-anywhere", test_stops_anywhere);
  g_test_add_func ("/partition/solver/memory-limit", test_memory_limit);
  g_test_add_func ("/partition/solver/hands-over", test_hands_over);
  g_test_add_func ("/partition/solver/progress", test_reports_progress);
  return g_test_run ();
}
