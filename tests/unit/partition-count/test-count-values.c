/* SPDX-License-Identifier: MIT */

#include "count-support.h"
#include "puzzles/partition/engine/count-cover/partition-cover.h"
#include "puzzles/partition/engine/count-frontier/partition-frontier.h"
#include "support/test-support.h"

/* The rows of the table with more cells than this, in groups of over four, belong to the benchmark.
 */
#define MAX_QUICK_CELLS 36

static void
assert_count (const PartitionGrid *grid, const char *expected)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  mpz_t count;

  mpz_init (count);
  tsr_budget_set_threads (budget, 3);
  g_assert_cmpint (partition_count (grid, budget, NULL, NULL, count), ==,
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
      g_autofree PartitionGrid *grid =
          count_grid_new (g_ascii_strtoull (row[0], NULL, 10), g_ascii_strtoull (row[1], NULL, 10),
                          g_ascii_strtoull (row[2], NULL, 10));
      const guint n_cells = partition_grid_count_cells (grid);

      if (n_cells > MAX_QUICK_CELLS && n_cells > 4 * grid->groups)
        continue;
      memset (count_grid_get_cells (grid), i % 10, n_cells);
      assert_count (grid, row[3]);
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
  g_autofree PartitionGrid *grid = count_grid_new (6, 6, has_few_groups ? 4 : 6);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  mpz_t count;

  mpz_init (count);
  tsr_budget_set_threads (budget, 4);
  g_assert_cmpint (method->count (grid, budget, NULL, NULL, count), ==, PARTITION_SOLVED);
  count_assert_equals (count, has_few_groups ? "442791" : "451206");
  mpz_clear (count);
}

/* Dominoes tile a strip of 2 by n in Fibonacci (n + 1) ways. */
static void
test_past_64_bits (void)
{
  g_autofree PartitionGrid *grid = count_grid_new (2, 400, 400);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (PartitionTiles) tiles = partition_tiles_new (grid, budget, G_MAXUINT64);
  mpz_t expected;
  mpz_t count;

  mpz_inits (expected, count, NULL);
  mpz_fib_ui (expected, 401);
  g_assert_cmpuint (mpz_sizeinbase (expected, 2), >, 256);
  tsr_budget_set_threads (budget, 2);

  g_assert_cmpint (partition_cover_count (tiles, budget, NULL, NULL, count), ==, PARTITION_SOLVED);
  g_assert_cmpint (mpz_cmp (count, expected), ==, 0);
  g_assert_cmpint (partition_frontier_count (grid, &partition_fragment_rules, budget, count), ==,
                   PARTITION_SOLVED);
  g_assert_cmpint (mpz_cmp (count, expected), ==, 0);
  mpz_clears (expected, count, NULL);
}

static void
test_pieces_multiply (void)
{
  /* Nine squares of 4 by 4, with 117 solutions each. */
  g_autofree PartitionGrid *grid = count_grid_new (14, 14, 36);

  for (guint cell = 0; cell < 14 * 14; cell++)
    if (cell / 14 % 5 == 4 || cell % 14 % 5 == 4)
      count_grid_get_cells (grid)[cell] = PARTITION_HOLE;
  assert_count (grid, "4108400332687853397");
}

static void
test_no_solution (void)
{
  g_autofree PartitionGrid *cut_corners = count_grid_new (12, 12, 71);
  g_autofree PartitionGrid *even_digits = count_grid_new (40, 40, 2);
  g_autofree PartitionGrid *bad_piece = count_grid_new (30, 34, 452);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  CountTally tally = { 0 };

  count_grid_get_cells (cut_corners)[0] = count_grid_get_cells (cut_corners)[143] = PARTITION_HOLE;
  assert_count (cut_corners, "0");

  memset (count_grid_get_cells (even_digits), 2, 3);
  assert_count (even_digits, "0");

  /* A square with too many solutions to count, and beside it a T, which dominoes cannot cover. */
  for (guint cell = 0; cell < 30 * 34; cell++)
    if (cell % 34 >= 30)
      count_grid_get_cells (bad_piece)[cell] = PARTITION_HOLE;
  memset (count_grid_get_cells (bad_piece) + 28 * 34 + 31, 0, 3);
  count_grid_get_cells (bad_piece)[29 * 34 + 32] = 0;
  assert_count (bad_piece, "0");
  g_assert_cmpint (partition_list (bad_piece, budget, count_tally_solution, &tally), ==,
                   PARTITION_NONE);
}

static void
test_large_grids (void)
{
  static const guint groups[] = { 1, 2, 300, 45000, 90000 };

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_autofree PartitionGrid *grid = count_grid_new (300, 300, groups[i]);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const gboolean is_unique = groups[i] == 1 || groups[i] == 90000;
      CountTally tally = { .limit = 2 };

      tsr_budget_set_work_limit (budget, 200000000);
      g_assert_cmpint (partition_list (grid, budget, count_tally_solution, &tally), ==,
                       PARTITION_SOLVED);
      g_assert_cmpuint (tally.n_seen, ==, is_unique ? 1 : 2);
      if (is_unique)
        assert_count (grid, "1");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/count/published", test_published);
  count_add_tests ("/partition/count/published-alone", COUNT_ALL, test_published_alone);
  g_test_add_func ("/partition/count/past-64-bits", test_past_64_bits);
  g_test_add_func ("/partition/count/pieces-multiply", test_pieces_multiply);
  g_test_add_func ("/partition/count/no-solution", test_no_solution);
  g_test_add_func ("/partition/count/large-grids", test_large_grids);
  return g_test_run ();
}
