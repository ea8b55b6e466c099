/* SPDX-License-Identifier: MIT */

#include "count-support.h"
#include "puzzles/partition/engine/parts/partition-cover.h"
#include "support/test-support.h"

/* The rows of the table with more cells than this, in groups of over four, belong to the benchmark.
 */
#define MAX_QUICK_CELLS 36

static void
assert_count (const SolverCase *puzzle, const char *expected)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  mpz_t count;

  mpz_init (count);
  tsr_budget_set_threads (budget, 3);
  g_assert_cmpint (partition_count (SOLVER_PROBLEM (puzzle), budget, NULL, NULL, count, NULL), ==,
                   g_str_equal (expected, "0") ? PARTITION_NONE : PARTITION_SOLVED);
  count_assert_equals (count, expected);
  mpz_clear (count);
}

static void
test_published (void)
{
  g_autoptr (GPtrArray) table = test_read_table ("partition/counts.tsv", TRUE);
  guint n_checked = 0;

  for (guint i = 0; i < table->len; i++)
    {
      char **row = table->pdata[i];
      g_autoptr (SolverCase) puzzle =
          solver_case_new (g_ascii_strtoull (row[0], NULL, 10), g_ascii_strtoull (row[1], NULL, 10),
                           g_ascii_strtoull (row[2], NULL, 10));
      const guint n_cells = partition_grid_count_cells (&puzzle->grid);

      if (n_cells > MAX_QUICK_CELLS && n_cells > 4 * puzzle->grid.groups)
        continue;
      memset (puzzle->cells, i % 10, n_cells);
      assert_count (puzzle, row[3]);
      n_checked++;
    }
  g_assert_cmpuint (n_checked, >=, 13);
}

/* Large enough for the tables to grow and for threads to meet. */
static void
test_published_alone (gconstpointer data)
{
  const CountMethod *method = data;
  const gboolean has_few_groups = method->max_groups < 6;
  g_autoptr (SolverCase) puzzle = solver_case_new (6, 6, has_few_groups ? 4 : 6);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  mpz_t count;

  mpz_init (count);
  tsr_budget_set_threads (budget, 4);
  g_assert_cmpint (count_run (method, puzzle, budget, count), ==, PARTITION_SOLVED);
  count_assert_equals (count, has_few_groups ? "442791" : "451206");
  mpz_clear (count);
}

/* Dominoes tile a strip of 2 by n in Fibonacci (n + 1) ways. */
static void
test_past_64_bits (gconstpointer data)
{
  const CountMethod *method = data;
  g_autoptr (SolverCase) puzzle = solver_case_new (2, 400, 400);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  mpz_t expected;
  mpz_t count;

  if (method->count == partition_backtrack_count)
    return;

  mpz_inits (expected, count, NULL);
  mpz_fib_ui (expected, 401);
  g_assert_cmpuint (mpz_sizeinbase (expected, 2), >, 256);
  tsr_budget_set_threads (budget, 2);

  g_assert_cmpint (count_run (method, puzzle, budget, count), ==, PARTITION_SOLVED);
  g_assert_cmpint (mpz_cmp (count, expected), ==, 0);
  mpz_clears (expected, count, NULL);
}

static void
test_recount (void)
{
  static const struct
  {
    const char *text;
    guint groups;
    PartitionRecount recount;
  } cases[] = {
    { "0000/0000/0000/0000", 4, PARTITION_RECOUNT_AGREES },
    { "156790809", 3, PARTITION_RECOUNT_AGREES },
    { "0220/1910/2900/9212", 2, PARTITION_RECOUNT_AGREES },
    { "11.11/11.11", 4, PARTITION_RECOUNT_AGREES },
    { "12.4/11.0", 3, PARTITION_RECOUNT_UNFINISHED },
    { "000000/000000/000000/000000/000000/000000", 3, PARTITION_RECOUNT_UNFINISHED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SolverCase) puzzle = solver_case_new_from_text (cases[i].text, cases[i].groups);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      PartitionRecount recount;
      mpz_t count;

      mpz_init (count);
      g_assert_cmpint (
          partition_count (SOLVER_PROBLEM (puzzle), budget, NULL, NULL, count, &recount), !=,
          PARTITION_STOPPED);
      g_assert_cmpint (recount, ==, cases[i].recount);
      mpz_clear (count);
    }
}

static void
test_pieces_multiply (void)
{
  /* Nine squares of 4 by 4, with 117 solutions each. */
  g_autoptr (SolverCase) puzzle = solver_case_new (14, 14, 36);

  for (guint cell = 0; cell < 14 * 14; cell++)
    if (cell / 14 % 5 == 4 || cell % 14 % 5 == 4)
      puzzle->cells[cell] = PARTITION_HOLE;
  assert_count (puzzle, "4108400332687853397");
}

static void
test_no_solution (void)
{
  g_autoptr (SolverCase) cut_corners = solver_case_new (12, 12, 71);
  g_autoptr (SolverCase) even_digits = solver_case_new (40, 40, 2);
  g_autoptr (SolverCase) bad_piece = solver_case_new (30, 34, 452);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  CountTally tally = { 0 };

  cut_corners->cells[0] = cut_corners->cells[143] = PARTITION_HOLE;
  assert_count (cut_corners, "0");

  memset (even_digits->cells, 2, 3);
  assert_count (even_digits, "0");

  /* A square with too many solutions to count, and beside it a T, which dominoes cannot cover. */
  for (guint cell = 0; cell < 30 * 34; cell++)
    if (cell % 34 >= 30)
      bad_piece->cells[cell] = PARTITION_HOLE;
  memset (bad_piece->cells + 28 * 34 + 31, 0, 3);
  bad_piece->cells[29 * 34 + 32] = 0;
  assert_count (bad_piece, "0");
  g_assert_cmpint (
      partition_list (SOLVER_PROBLEM (bad_piece), budget, count_tally_solution, &tally), ==,
      PARTITION_NONE);
}

static void
test_large_grids (void)
{
  static const guint groups[] = { 1, 2, 300, 45000, 90000 };

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_autoptr (SolverCase) puzzle = solver_case_new (300, 300, groups[i]);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const gboolean is_unique = groups[i] == 1 || groups[i] == 90000;
      CountTally tally = { .limit = 2 };

      tsr_budget_set_work_limit (budget, 200000000);
      g_test_message ("%u groups", groups[i]);
      g_assert_cmpint (
          partition_list (SOLVER_PROBLEM (puzzle), budget, count_tally_solution, &tally), ==,
          PARTITION_SOLVED);
      g_assert_cmpuint (tally.n_seen, ==, is_unique ? 1 : 2);
      if (is_unique)
        assert_count (puzzle, "1");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/count/published", test_published);
  count_add_tests ("/partition/count/published-alone", COUNT_ALL, test_published_alone);
  count_add_tests ("/partition/count/past-64-bits", COUNT_MANY_GROUPS, test_past_64_bits);
  g_test_add_func ("/partition/count/recount", test_recount);
  g_test_add_func ("/partition/count/pieces-multiply", test_pieces_multiply);
  g_test_add_func ("/partition/count/no-solution", test_no_solution);
  g_test_add_func ("/partition/count/large-grids", test_large_grids);
  return g_test_run ();
}
