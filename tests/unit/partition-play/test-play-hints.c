/* SPDX-License-Identifier: MIT */

/* The ladder of hints, its checker, the levels that it grades, and Explain. */

#include "play-support.h"
#include "puzzles/partition/engine/tutor/partition-hint-check.h"
#include "puzzles/partition/engine/tutor/partition-ladder.h"
#include "puzzles/partition/operations/partition-explanation.h"
#include "puzzles/partition/operations/partition-hint-text.h"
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

/* The moves keep every solution that the premises alone allow. */
static void
assert_sound (const PartitionHint *hint, const PartitionGrid *grid, GHashTable *solutions)
{
  g_autofree guint8 *cited = partition_game_dup_marks (NULL, grid);
  guint n_allowed;

  for (guint i = 0; i < hint->premises->len; i++)
    cited[g_array_index (hint->premises, PartitionEdgeMark, i).edge] =
        g_array_index (hint->premises, PartitionEdgeMark, i).mark;
  n_allowed = count_allowed (grid, cited, solutions);
  partition_hint_apply (hint, cited);
  g_assert_cmpuint (count_allowed (grid, cited, solutions), ==, n_allowed);
}

static void
spoil (PartitionHint *hint, TsrRandom *random)
{
  const guint way = tsr_random_below (random, 4);

  if (way == 0 && hint->premises->len > 0)
    g_array_remove_index (hint->premises, tsr_random_below (random, hint->premises->len));
  else if (way == 1 && hint->n_groups > 0)
    g_array_set_size (hint->groups[tsr_random_below (random, hint->n_groups)].cells, 1);
  else if (way == 2)
    hint->technique = tsr_random_below (random, PARTITION_N_TECHNIQUES);
  else
    g_array_index (hint->moves, PartitionEdgeMark, 0).mark ^=
        PARTITION_MARK_JOIN | PARTITION_MARK_BORDER;
}

/* Each hint passes the checker, and whatever passes it is sound, even a hint that was tampered
 * with. */
static void
test_against_brute_force (void)
{
  guint n_hints[PARTITION_N_TECHNIQUES] = { 0 };
  guint n_rejected = 0;

  for (guint seed = 0; seed < 1500; seed++)
    {
      TsrRandom random = tsr_random_seeded (seed, 0);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      g_autoptr (SolverCase) puzzle = solver_case_new_small (&random, 16, G_MAXUINT);
      const PartitionGrid *grid = &puzzle->grid;
      g_autoptr (GHashTable) solutions = solver_brute_force (SOLVER_PROBLEM (puzzle));

      solver_case_draw_marks (puzzle, &random);
      while (count_allowed (grid, puzzle->marks, solutions) > 0)
        {
          g_autoptr (PartitionHint) hint =
              partition_ladder_find_hint (grid, puzzle->marks, NULL, budget);
          g_autofree guint8 *before = g_memdup2 (puzzle->marks, partition_count_edges (grid));
          g_autoptr (GError) error = NULL;

          if (hint == NULL)
            break;
          partition_hint_check (hint, grid, before, NULL, &error);
          g_assert_no_error (error);
          assert_sound (hint, grid, solutions);
          partition_hint_apply (hint, puzzle->marks);
          n_hints[hint->technique]++;

          spoil (hint, &random);
          if (partition_hint_check (hint, grid, before, NULL, NULL))
            assert_sound (hint, grid, solutions);
          else
            n_rejected++;
        }
    }
  g_assert_cmpuint (n_rejected, >, 1000);
  for (guint technique = 0; technique < PARTITION_TECHNIQUE_SEARCH; technique++)
    g_assert_cmpuint (n_hints[technique], >, 0);
}

static void
test_levels (void)
{
  static const guint kinds[][4] = {
    { 4, 4, 4, 4 }, { 6, 6, 6, 8 }, { 6, 6, 9, 2 }, { 7, 7, 7, 1 }
  };

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    for (guint level = PARTITION_EASY, most = 0; level <= PARTITION_HARD; level++)
      for (guint seed = 0, floor = most; seed < kinds[kind][3]; seed++)
        {
          const PartitionRequest request = { kinds[kind][0], kinds[kind][1], kinds[kind][2], level,
                                             PARTITION_GENERATOR_LADDER };
          const PartitionDraft draft = play_generate (&request, seed);
          const PartitionGrid grid = partition_draft_get_grid (&draft, &request);
          g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
          g_autoptr (TsrHistory) history = play_start (&grid);
          const PartitionRating rating = partition_rate (&grid, budget);
          guint n_hints[PARTITION_N_TECHNIQUES] = { 0 };

          play_by_hints (history, draft.solution, n_hints, NULL);
          g_assert_cmpuint (n_hints[PARTITION_TECHNIQUE_SEARCH], ==, 0);
          g_assert_cmpint (rating.difficulty, ==, level);
          g_assert_cmpuint (rating.effort, >, floor);
          most = MAX (most, rating.effort);
        }
}

static void
test_seeds_keep_their_puzzles (void)
{
  static const char *const cases[][3] = {
    { "6x6", "medium", "010363/821309/590846/149006/295012/131794/6/" },
    { "7x7", "easy", "7261042/1661100/1681400/0220004/1920004/2625109/9993121/7/" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsrOptions) options = tsr_options_new (
          "generate", cases[i][0], "difficulty", cases[i][1], "generator", "2", "seed", "7", NULL);
      g_autoptr (TsrResult) result = test_run (&partition_generate_operation, NULL, options);
      g_autofree char *text = test_write (result, TSR_FORMAT_TEXT);

      g_assert_cmpstr (g_strdelimit (text, "\n", '/'), ==, cases[i][2]);
    }
}

/* Its hints once cited marks that were not on the board. Each is checked as it is asked for. */
static void
test_marks_are_on_the_board (void)
{
  g_autoptr (TsrHistory) history = play_start_text ("950885/090419/912493/960975/585762/008809 6");
  g_autoptr (TsrResult) result = play_ask (history, PARTITION_ASK_SOLUTION);
  guint n_hints[PARTITION_N_TECHNIQUES] = { 0 };

  play_by_hints (history, ((const PartitionAdvice *) result)->solution, n_hints, NULL);
  g_assert_cmpuint (n_hints[PARTITION_TECHNIQUE_FULL], ==, 0);
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "156/790/809 3", "the 7 in row 2, column 1, and the 9 on its right" },
    { "156/790/809 3",
      "a piece of 2 cells with a sum of 16. That sum is too large. So draw a border" },
    { "11/11 2", "rests on search" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsrHistory) history = play_start_text (cases[i][0]);
      g_autoptr (TsrResult) result = play_ask (history, PARTITION_ASK_HINT);
      g_autofree char *text = partition_hint_describe (
          ((const PartitionAdvice *) result)->hint, &play_get_state (history)->grid,
          PARTITION_VOICE_BOARD, PARTITION_STAGE_MOVE, " ");

      test_assert_contains (text, cases[i][1]);
    }
}

static void
test_explain (void)
{
  static const char *const cases[][2] = {
    { "156/790/809 3", "\"groups\":[],\"joined\":[],\"apart\":[[3,4]]}" },
    { "97143/50918/31409/49151/82326 5", "\"groups\":[[" },
    { "11/11 2", "{\"technique\":\"search\"" },
    { "0220/1910/2900/9212 2", "\"solution\":null,\"effort\":0,\"steps\":[]}" },
    { "7 1", "\"steps\":[]}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsrState) state = test_read (&partition_puzzle, cases[i][0], NULL);
      g_autoptr (TsrResult) result = test_run (&partition_explain_operation, state, NULL);
      g_autofree char *text = test_write (result, TSR_FORMAT_JSON);
      g_autoptr (JsonObject) object = tsr_json_parse_object (text, NULL);

      g_assert_nonnull (object);
      test_assert_contains (text, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/hints/against-brute-force", test_against_brute_force);
  g_test_add_func ("/play/hints/levels", test_levels);
  g_test_add_func ("/play/hints/seeds-keep-their-puzzles", test_seeds_keep_their_puzzles);
  g_test_add_func ("/play/hints/marks-are-on-the-board", test_marks_are_on_the_board);
  g_test_add_func ("/play/hints/words", test_words);
  g_test_add_func ("/play/hints/explain", test_explain);
  return g_test_run ();
}
