/* SPDX-License-Identifier: MIT */

/* What is exact on a fresh profile. */

#include "engine-support.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "unit/mills/mills-support.h"

#define MAX_BOOK_BYTES 5000000

static MillsAnalysis
analyse (MillsPosition position, gboolean all_moves)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsAnalysis analysis;

  mills_search (&(MillsQuery){ position, .max_depth = 2, .value_all_moves = all_moves }, budget,
                &analysis);
  return analysis;
}

static void
test_start_is_a_draw (void)
{
  const MillsAnalysis analysis = analyse (ENGINE_START, TRUE);

  g_assert_cmpint (analysis.value.outcome, ==, MILLS_DRAW);
  g_assert_cmpint (analysis.value.without_limit, ==, MILLS_UNKNOWN);
  g_assert_true (mills_analysis_is_exact (&analysis));
}

/* Malom knows no limit on quiet plies. */
static MillsOutcome
get_unlimited (MillsValue value)
{
  return value.without_limit != MILLS_UNKNOWN ? value.without_limit : value.outcome;
}

static void
test_openings (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("mills/openings.tsv", TRUE);
  const char *const outcomes[] = { "unknown", "win", "draw", "loss" };

  g_assert_cmpuint (rows->len, ==, 210);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = g_ptr_array_index (rows, i);
      g_autoptr (TestState) state = test_read_mills (row[0]);
      g_auto (GStrv) names = g_strsplit (row[3], " ", 0);
      const char *const *keeping = (const char *const *) names;
      const MillsAnalysis best = analyse (*mills_state_get_position (state), FALSE);
      const MillsAnalysis all = analyse (*mills_state_get_position (state), TRUE);

      g_assert_cmpstr (outcomes[get_unlimited (best.value)], ==, row[1]);
      if (best.value.outcome == MILLS_LOSS)
        continue;

      g_assert_true (g_strv_contains (keeping, mills_write_move (best.line[0]).text));
      for (guint j = 0; j < all.n_moves; j++)
        g_assert_cmpint (get_unlimited (all.move_values[j]) == get_unlimited (all.value), ==,
                         g_strv_contains (keeping, mills_write_move (all.moves[j]).text));
    }
}

static void
test_first_plies_are_exact (void)
{
  const guint n_plies = mills_get_reach (MILLS_STANDARD_RULES).n_plies;
  TsrRandom random = tsr_random_seeded (1, 0);

  g_assert_cmpuint (n_plies, >=, 8);
  for (guint i = 0; i < 300; i++)
    {
      const MillsPosition position = engine_random_game (&random, i % (n_plies + 1));
      const MillsAnalysis best = analyse (position, FALSE);
      const MillsAnalysis all = analyse (position, TRUE);

      g_assert_true (mills_analysis_is_exact (&all));
      g_assert_cmpint (best.value.outcome, ==, all.value.outcome);
      for (guint j = 0; j < all.n_moves; j++)
        if (mills_move_equal (all.moves[j], best.line[0]))
          g_assert_cmpint (all.move_values[j].outcome, ==, all.value.outcome);
    }

  g_assert_cmpint (analyse (engine_random_game (&random, n_plies + 1), FALSE).value.outcome, ==,
                   MILLS_UNKNOWN);
}

static void
test_book_is_sound (void)
{
  g_autoptr (GMappedFile) file =
      g_mapped_file_new (TEST_SOURCE_DIR "/data/mills-book.gvariant", FALSE, NULL);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (MillsVerification) verification = { 0 };

  g_assert_cmpuint (g_mapped_file_get_length (file), <=, MAX_BOOK_BYTES);
  g_assert_true (mills_tables_verify (mills_tablebase_get_default (), 200, 1,
                                      &(MillsTableJob){ budget }, &verification));
  g_assert_cmpuint (verification.faults->len, ==, 0);
  g_assert_cmpuint (verification.n_positions, >, 10000);
}

static void
test_damaged_book (void)
{
  g_autofree char *path = test_scratch_path ("book");
  g_autofree char *folder = test_scratch_path ("tables");
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (MillsTablebase) tablebase = NULL;
  g_auto (MillsVerification) verification = { 0 };
  g_autofree char *content = NULL;
  gsize size;

  g_assert_true (
      g_file_get_contents (TEST_SOURCE_DIR "/data/mills-book.gvariant", &content, &size, NULL));
  g_assert_true (g_file_set_contents (path, content, (gssize) size / 2, NULL));
  tablebase = mills_tablebase_new (folder, path);
  g_assert_true (mills_tables_verify (tablebase, 1, 1, &(MillsTableJob){ budget }, &verification));
  g_assert_cmpuint (verification.faults->len, >, 0);
  g_assert_true (g_array_index (verification.faults, MillsFault, 0).is_in_book);
}

static guint
count_errors_after (const MillsPosition *position, MillsMove move)
{
  const MillsAnalysis replies = analyse (mills_position_play (position, move), TRUE);
  guint n_errors = 0;

  for (guint i = 0; i < replies.n_moves; i++)
    n_errors += replies.move_values[i].outcome != replies.value.outcome;
  return n_errors;
}

static void
test_top_level_sets_traps (void)
{
  TsrRandom random = tsr_random_seeded (2, 0);
  guint n_choices = 0;

  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const MillsPosition position = engine_random_game (&random, 2 + i % 5);
      const MillsAnalysis all = analyse (position, TRUE);
      guint n_errors;
      MillsMove move;

      tsr_budget_set_work_limit (budget, 20000);
      g_assert_true (
          mills_choose_move (&(MillsQuery){ position }, MILLS_N_LEVELS - 1, i, budget, &move));
      n_errors = count_errors_after (&position, move);
      for (guint j = 0; j < all.n_moves && all.value.score == 0; j++)
        if (all.move_values[j].score == 0)
          {
            g_assert_cmpuint (count_errors_after (&position, all.moves[j]), <=, n_errors);
            n_choices += count_errors_after (&position, all.moves[j]) < n_errors;
          }
        else
          g_assert_false (mills_move_equal (all.moves[j], move));
    }

  g_assert_cmpuint (n_choices, >, 20);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/book/start-is-a-draw", test_start_is_a_draw);
  g_test_add_func ("/mills/book/openings", test_openings);
  g_test_add_func ("/mills/book/first-plies-are-exact", test_first_plies_are_exact);
  g_test_add_func ("/mills/book/is-sound", test_book_is_sound);
  g_test_add_func ("/mills/book/damaged", test_damaged_book);
  g_test_add_func ("/mills/book/top-level-sets-traps", test_top_level_sets_traps);
  return g_test_run ();
}
