/* SPDX-License-Identifier: MIT */

#include "count-support.h"
#include "support/test-support.h"

#define AMPLE_MEMORY (256 * TSR_MIB)

/* A grid of zeros, and its published count. */
typedef struct
{
  guint rows;
  guint columns;
  guint groups;
  guint n_solutions;
} Known;

static const Known small = { 5, 5, 5, 4006 };
static const Known few_groups = { 6, 6, 2, 80518 };
static const Known medium = { 6, 6, 6, 451206 };

static TsrBudget *
create_budget (guint64 work, gsize memory, guint n_threads)
{
  TsrBudget *budget = tsr_budget_new (NULL);

  tsr_budget_set_work_limit (budget, work);
  tsr_budget_set_memory_limit (budget, memory);
  tsr_budget_set_threads (budget, n_threads);
  return budget;
}

/* Either the answer is right, or it stops for @reason. Returns whether it stopped. */
static gboolean
count_within (
    const CountMethod *method, guint64 work, gsize memory, guint n_threads, TsrStop reason)
{
  const Known *known = method->max_groups >= small.groups ? &small : &few_groups;
  g_autoptr (SolverCase) puzzle = solver_case_new (known->rows, known->columns, known->groups);
  g_autoptr (TsrBudget) budget = create_budget (work, memory, n_threads);
  PartitionOutcome outcome;
  mpz_t count;

  mpz_init (count);
  outcome = count_run (method, puzzle, budget, count);
  g_assert_cmpuint (tsr_budget_get_memory_left (budget), ==, memory);
  g_assert_cmpint (outcome, !=, PARTITION_NONE);
  if (outcome == PARTITION_SOLVED)
    g_assert_cmpuint (mpz_get_ui (count), ==, known->n_solutions);
  else
    {
      g_assert_cmpint (tsr_budget_get_stop (budget), ==, reason);
      g_assert_cmpint (mpz_cmp_ui (count, known->n_solutions), <=, 0);
    }
  mpz_clear (count);
  return outcome == PARTITION_STOPPED;
}

static gboolean
list_within (const CountMethod *method, guint64 work, gsize memory, TsrStop reason)
{
  g_autoptr (SolverCase) puzzle = solver_case_new (small.rows, small.columns, small.groups);
  g_autoptr (TsrBudget) budget = create_budget (work, memory, 1);
  CountTally tally = { 0 };
  const PartitionOutcome outcome = partition_list_by (SOLVER_PROBLEM (puzzle), method->list, budget,
                                                      count_tally_solution, &tally);

  g_assert_cmpuint (tsr_budget_get_memory_left (budget), ==, memory);
  g_assert_cmpint (outcome, !=, PARTITION_NONE);
  if (outcome == PARTITION_SOLVED)
    g_assert_cmpuint (tally.n_seen, ==, small.n_solutions);
  else
    g_assert_cmpint (tsr_budget_get_stop (budget), ==, reason);
  return outcome == PARTITION_STOPPED;
}

static void
test_stop_anywhere (gconstpointer data)
{
  const CountMethod *method = data;
  guint n_stops = 0;

  for (guint64 work = 0; count_within (method, work, AMPLE_MEMORY, 1 + n_stops % 3, TSR_STOP_WORK);
       work += 1 + work / 8)
    n_stops++;
  g_assert_cmpuint (n_stops, >, 50);
}

static void
test_stop_listing_anywhere (gconstpointer data)
{
  guint n_stops = 0;

  for (guint64 work = 0; list_within (data, work, AMPLE_MEMORY, TSR_STOP_WORK);
       work += 1 + work / 8)
    n_stops++;
  g_assert_cmpuint (n_stops, >, 50);
}

static void
test_any_memory (gconstpointer data)
{
  const CountMethod *method = data;

  for (gsize memory = 1; memory < 4 * TSR_MIB; memory += 1 + memory / 3)
    {
      const gboolean has_stopped = count_within (method, G_MAXUINT64, memory, 2, TSR_STOP_MEMORY);

      g_assert_true (memory > 100 || has_stopped);
      g_assert_true (memory < 2 * TSR_MIB || !has_stopped);
      if (method->lists)
        list_within (method, G_MAXUINT64, memory, TSR_STOP_MEMORY);
    }
}

static void
test_hand_over (void)
{
  const CountMethod portfolio = { "portfolio", NULL, NULL, G_MAXUINT, TRUE };

  for (gsize memory = 2048; memory < TSR_MIB; memory *= 2)
    g_assert_false (count_within (&portfolio, G_MAXUINT64, memory, 2, TSR_STOP_NONE));
  g_assert_false (list_within (&portfolio, G_MAXUINT64, 2048, TSR_STOP_NONE));
}

static gboolean
hash_solution (const guint32 *labels, gpointer user_data)
{
  guint64 *hash = user_data;

  for (guint cell = 0; cell < medium.rows * medium.columns; cell++)
    *hash = *hash * 31 + labels[cell];
  return TRUE;
}

/* With little memory, the record of the search starts afresh many times. */
static void
test_same_order (void)
{
  g_autoptr (SolverCase) puzzle = solver_case_new (medium.rows, medium.columns, medium.groups);
  g_autoptr (TsrBudget) ample = create_budget (G_MAXUINT64, AMPLE_MEMORY, 1);
  g_autoptr (TsrBudget) scant = create_budget (G_MAXUINT64, TSR_MIB / 2, 1);
  guint64 hashes[2] = { 0 };

  g_assert_cmpint (partition_list (SOLVER_PROBLEM (puzzle), ample, hash_solution, &hashes[0]), ==,
                   PARTITION_SOLVED);
  g_assert_cmpint (partition_list (SOLVER_PROBLEM (puzzle), scant, hash_solution, &hashes[1]), ==,
                   PARTITION_SOLVED);
  g_assert_cmpuint (hashes[0], ==, hashes[1]);
  g_assert_cmpuint (tsr_budget_get_work (scant), >, tsr_budget_get_work (ample));
}

typedef struct
{
  GCancellable *cancellable;
  guint n_bounds;
  mpz_t last;
} Bounds;

static void
note_bound (const mpz_t at_least, gpointer user_data)
{
  Bounds *bounds = user_data;

  g_assert_cmpint (mpz_cmp (at_least, bounds->last), >, 0);
  mpz_set (bounds->last, at_least);
  if (++bounds->n_bounds == 3)
    g_cancellable_cancel (bounds->cancellable);
}

/* As in the window: little memory, a count that is out of reach, and then a cancel. */
static void
test_bounds_grow (void)
{
  static const Known grids[] = { { 7, 7, 7, 158753814 }, { 40, 40, 5, G_MAXUINT } };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (SolverCase) puzzle =
          solver_case_new (grids[i].rows, grids[i].columns, grids[i].groups);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (TsrBudget) budget = tsr_budget_new (cancellable);
      g_autofree char *text = NULL;
      Bounds bounds = { cancellable };
      double fraction;
      mpz_t count;

      mpz_inits (bounds.last, count, NULL);
      tsr_budget_set_memory_limit (budget, 2 * TSR_MIB);
      g_assert_cmpint (
          partition_count (SOLVER_PROBLEM (puzzle), budget, note_bound, &bounds, count, NULL), ==,
          PARTITION_STOPPED);
      g_assert_cmpint (tsr_budget_get_stop (budget), ==, TSR_STOP_CANCELLED);
      g_assert_cmpuint (bounds.n_bounds, >=, 3);
      g_assert_cmpint (mpz_cmp_ui (bounds.last, grids[i].n_solutions), <, 0);

      text = tsr_budget_dup_progress (budget, &fraction);
      g_assert_nonnull (text);
      g_assert_cmpfloat (fraction, >=, 0);
      mpz_clears (bounds.last, count, NULL);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  count_add_tests ("/partition/count/stop-anywhere", COUNT_ALL, test_stop_anywhere);
  count_add_tests ("/partition/list/stop-anywhere", COUNT_LISTERS, test_stop_listing_anywhere);
  count_add_tests ("/partition/count/any-memory", COUNT_ALL, test_any_memory);
  g_test_add_func ("/partition/count/hand-over", test_hand_over);
  g_test_add_func ("/partition/count/bounds-grow", test_bounds_grow);
  g_test_add_func ("/partition/list/same-order", test_same_order);
  return g_test_run ();
}
