/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "play-support.h"
#include "unit/partition-solver/solver-support.h"

static void
assert_standing (const TsrHistory *history,
                 PartitionAsk ask,
                 PartitionStanding standing,
                 guint steps_back)
{
  g_autoptr (TsrResult) result = play_ask (history, ask);
  const PartitionAdvice *advice = (const PartitionAdvice *) result;

  g_assert_cmpint (advice->standing, ==, standing);
  g_assert_cmpuint (advice->steps_back, ==, steps_back);
  g_assert_null (advice->hint);
}

static void
test_blocking_group (void)
{
  g_autoptr (TsrHistory) history = play_start_text ("11111111/11111111 8");
  g_autoptr (PartitionRegions) regions = NULL;

  play_paint (history, (guint[]){ 2, 3 }, 2);
  assert_standing (history, PARTITION_ASK_CHECK, PARTITION_STANDING_RIGHT, 0);

  /* A legal pair, but it leaves an odd number of cells on either side. */
  play_paint (history, (guint[]){ 11, 12 }, 2);
  play_paint (history, (guint[]){ 7, 15 }, 2);
  regions = play_get_regions (history);
  g_assert_cmpuint (regions->n_broken, ==, 0);
  assert_standing (history, PARTITION_ASK_CHECK, PARTITION_STANDING_WRONG, 2);
  assert_standing (history, PARTITION_ASK_HINT, PARTITION_STANDING_WRONG, 2);
}

static void
test_unsolvable (void)
{
  static const char *const grids[] = { "0220/1910/2900/9212 2", "123/456 4" };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (TsrHistory) history = play_start_text (grids[i]);

      assert_standing (history, PARTITION_ASK_HINT, PARTITION_STANDING_UNSOLVABLE, 0);
      play_paint (history, (guint[]){ 0, 1 }, 2);
      assert_standing (history, PARTITION_ASK_CHECK, PARTITION_STANDING_UNSOLVABLE, 0);
    }
}

/* Far too many groups of 24 cells to list, and a hole. */
#define LARGE "1111111/1111111/1111111/111.111/1111111/1111111/1111111 2"

static void
test_large_groups (void)
{
  g_autoptr (TsrHistory) history = play_start_text (LARGE);
  g_autoptr (TsrHistory) walled = play_start_text (LARGE);

  play_paint (history,
              (guint[]){ 0, 1, 2, 3, 4, 5, 6, 13, 20, 27, 34, 41, 48, 47, 46, 45, 44, 43, 42 }, 19);
  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (TsrResult) result = play_ask (history, PARTITION_ASK_HINT);

      g_assert_cmpint (((const PartitionAdvice *) result)->standing, ==, PARTITION_STANDING_RIGHT);
      play_follow (history, ((const PartitionAdvice *) result)->hint);
    }
  assert_standing (history, PARTITION_ASK_CHECK, PARTITION_STANDING_RIGHT, 0);

  /* What is left of this group cannot fill the fourteen cells above it. */
  play_paint (walled, (guint[]){ 14, 15, 16, 17, 18, 19, 20, 27, 34, 41, 48, 47, 46, 45, 44 }, 15);
  assert_standing (walled, PARTITION_ASK_CHECK, PARTITION_STANDING_WRONG, 1);
}

static void
test_scattered_marks (void)
{
  g_autoptr (SolverCase) puzzle = solver_case_new_from_text (
      "18273645/54637281/18273645/54637281/18273645/54637281/18273645/54637281", 4);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  const PartitionGrid *grid = &puzzle->grid;

  puzzle->marks = partition_game_dup_marks (NULL, grid);
  puzzle->marks[partition_edge_between (grid, 8, 16)] = PARTITION_MARK_JOIN;
  puzzle->marks[partition_edge_between (grid, 43, 51)] = PARTITION_MARK_JOIN;
  puzzle->marks[partition_edge_between (grid, 3, 4)] = PARTITION_MARK_BORDER;

  g_assert_cmpint (partition_solve (SOLVER_PROBLEM (puzzle), 0, budget, puzzle->labels), ==,
                   PARTITION_SOLVED);
  solver_case_check (puzzle);
}

static void
test_stopped_is_no_verdict (void)
{
  g_autoptr (TsrHistory) history = play_start_text (LARGE);

  play_paint (history, (guint[]){ 0, 1, 2 }, 3);
  for (guint64 work = 1; work < 1000000; work *= 10)
    {
      g_autoptr (PartitionQuestion) question =
          partition_question_new (PARTITION_ASK_HINT, history, 0);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      g_autoptr (GError) error = NULL;

      tsr_budget_set_work_limit (budget, work);
      g_assert_null (partition_question_answer (question, budget, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/advice/blocking-group", test_blocking_group);
  g_test_add_func ("/play/advice/unsolvable", test_unsolvable);
  g_test_add_func ("/play/advice/large-groups", test_large_groups);
  g_test_add_func ("/play/advice/scattered-marks", test_scattered_marks);
  g_test_add_func ("/play/advice/stopped-is-no-verdict", test_stopped_is_no_verdict);
  return g_test_run ();
}
