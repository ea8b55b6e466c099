/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "play-support.h"
#include "unit/partition-solver/solver-support.h"

static guint
count_allowed (const PartitionGrid *grid, const guint8 *marks, GHashTable *solutions)
{
  GHashTableIter iter;
  gpointer solution;
  guint count = 0;

  g_hash_table_iter_init (&iter, solutions);
  while (g_hash_table_iter_next (&iter, &solution, NULL))
    count += partition_marks_allow (grid, marks, g_bytes_get_data (solution, NULL));
  return count;
}

/* A deduction keeps every solution. */
static void
test_against_brute_force (void)
{
  guint n_right = 0, n_wrong = 0, n_deduced = 0;

  for (guint seed = 0; seed < 600; seed++)
    {
      TsrRandom random = tsr_random_seeded (seed, 0);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      g_autoptr (SolverCase) puzzle = solver_case_new_small (&random, 16, G_MAXUINT);
      const PartitionGrid *grid = &puzzle->grid;
      g_autoptr (GHashTable) solutions = solver_brute_force (SOLVER_PROBLEM (puzzle));
      g_autoptr (PartitionHint) hint = NULL;
      guint8 *marks;
      guint n_allowed;

      solver_case_draw_marks (puzzle, &random);
      marks = puzzle->marks;
      n_allowed = count_allowed (grid, marks, solutions);
      hint = partition_hint_find (grid, marks, NULL, budget);
      if (hint != NULL)
        {
          partition_hint_apply (hint, marks);
          g_assert_cmpuint (count_allowed (grid, marks, solutions), ==, n_allowed);
        }
      n_right += n_allowed > 0;
      n_wrong += n_allowed == 0 && g_hash_table_size (solutions) > 0;
      n_deduced += n_allowed > 0 && hint != NULL;
    }
  g_assert_cmpuint (MIN (MIN (n_right, n_wrong), n_deduced), >, 20);
}

static void
test_hints_finish (void)
{
  static const guint kinds[][4] = { { 4, 4, 4, 6 }, { 5, 5, 5, 6 }, { 6, 6, 6, 6 },
                                    { 6, 6, 9, 2 }, { 4, 9, 6, 2 }, { 7, 7, 7, 1 } };

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    for (guint i = 0; i < 3 * kinds[kind][3]; i++)
      {
        const PartitionRequest request = { kinds[kind][0], kinds[kind][1], kinds[kind][2], i % 3 };
        const PartitionDraft draft = play_generate (&request, i);
        const PartitionGrid grid = partition_draft_get_grid (&draft, &request);
        g_autoptr (TsrHistory) history = play_start (&grid);
        guint n_hints[PARTITION_UNGRADED + 1] = { 0 };

        play_by_hints (history, draft.solution, n_hints, NULL);
        g_assert_cmpuint (n_hints[request.difficulty], >, 0);
        for (guint level = request.difficulty + 1; level <= PARTITION_UNGRADED; level++)
          g_assert_cmpuint (n_hints[level], ==, 0);
      }
}

static void
test_words (void)
{
  static const char *const stages[] = { "Look at the 1 in row 1, column 1.",
                                        "Only one group of the right size and sum can hold this 1.",
                                        "Join the dotted cells into one group." };
  g_autoptr (TsrHistory) history = play_start_text ("156/790/809 3");
  g_autoptr (TsrResult) result = play_ask (history, PARTITION_ASK_HINT);
  const PartitionHint *hint = ((const PartitionAdvice *) result)->hint;

  for (PartitionStage stage = 0; stage < G_N_ELEMENTS (stages); stage++)
    {
      g_autofree char *text =
          partition_hint_describe (hint, &play_get_state (history)->grid, stage);

      g_assert_cmpstr (text, ==, stages[stage]);
    }
  g_assert_cmpmem (hint->reach->data, hint->reach->len * sizeof (guint), ((guint[]){ 0, 1, 4 }),
                   3 * sizeof (guint));
}

static void
test_search_is_named (void)
{
  g_autoptr (TsrHistory) history = play_start_text ("11/11 2");
  g_autoptr (TsrResult) result = play_ask (history, PARTITION_ASK_HINT);
  g_autofree char *why =
      partition_hint_describe (((const PartitionAdvice *) result)->hint,
                               &play_get_state (history)->grid, PARTITION_STAGE_WHY);

  test_assert_contains (why, "only search decides");
}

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
  g_test_add_func ("/play/advice/against-brute-force", test_against_brute_force);
  g_test_add_func ("/play/advice/hints-finish", test_hints_finish);
  g_test_add_func ("/play/advice/words", test_words);
  g_test_add_func ("/play/advice/search-is-named", test_search_is_named);
  g_test_add_func ("/play/advice/blocking-group", test_blocking_group);
  g_test_add_func ("/play/advice/unsolvable", test_unsolvable);
  g_test_add_func ("/play/advice/large-groups", test_large_groups);
  g_test_add_func ("/play/advice/scattered-marks", test_scattered_marks);
  g_test_add_func ("/play/advice/stopped-is-no-verdict", test_stopped_is_no_verdict);
  return g_test_run ();
}
