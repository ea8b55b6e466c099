/* SPDX-License-Identifier: MIT */

#include "engine-support.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "support/test-support.h"

static void
build (guint n_men)
{
  g_autoptr (GError) error = NULL;

  engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, n_men), NULL, &error);
  g_assert_no_error (error);
}

/* Follows the engine's own line, which has to lose a ply of distance with each move. */
static void
assert_line_is_perfect (MillsPosition position, const MillsAnalysis *analysis)
{
  g_assert_cmpuint (analysis->line_length, ==, MIN (analysis->value.plies, MILLS_MAX_LINE));
  for (guint i = 0; i < analysis->line_length; i++)
    {
      g_assert_true (mills_position_is_legal (&position, analysis->line[i]));
      position = mills_position_play (&position, analysis->line[i]);
      g_assert_cmpuint (engine_look_up (&position).plies, ==, analysis->value.plies - i - 1);
    }
}

/* The search starts from an empty cache, and has no time at all. */
static void
test_endgames (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("mills/endgames.tsv", TRUE);
  const char *const outcomes[] = { "unknown", "win", "draw", "loss" };

  g_assert_cmpuint (rows->len, ==, 100);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      GStrv row = g_ptr_array_index (rows, i);
      MillsQuery query = { engine_position (row[0], row[1], row[2]), .value_all_moves = i % 2 };
      MillsAnalysis analysis;

      tsr_budget_set_timeout (budget, 0);
      mills_search (&query, budget, &analysis);
      g_assert_cmpstr (outcomes[analysis.value.outcome], ==, row[3]);
      g_assert_cmpuint (analysis.value.plies, ==, g_ascii_strtoull (row[4], NULL, 10));
      if (analysis.value.outcome != MILLS_DRAW)
        assert_line_is_perfect (query.position, &analysis);

      for (guint j = 0; j < analysis.n_moves; j++)
        g_assert_cmpint (analysis.move_values[j].outcome, !=, MILLS_UNKNOWN);
    }
}

typedef struct
{
  guint n_own, n_other;
  guint won, drawn, lost;
  guint longest_win, longest_loss;
} Totals;

/* A row stands for each image of its shape. */
static Totals
add_up (guint n_own, guint n_other)
{
  g_autoptr (MillsTableFile) file = mills_tablebase_open (
      mills_tablebase_get_default (), (MillsTableKey){ n_own, n_other, .metric = MILLS_TO_END });
  g_autofree MillsEntry *block = g_malloc0 (MILLS_BLOCK_SIZE);
  Totals totals = { n_own, n_other };

  for (gsize i = 0; i < file->n_entries; i++)
    {
      const MillsShape *shape = &file->layout.rows->shapes[i / file->layout.row_size];
      guint weight = MILLS_N_SYMMETRIES / mills_set_count (shape->symmetries);
      MillsEntry entry;

      if (i % MILLS_BLOCK_SIZE == 0)
        g_assert_true (mills_table_file_read_block (file, i / MILLS_BLOCK_SIZE, block));
      entry = block[i % MILLS_BLOCK_SIZE];
      if (entry == MILLS_ENTRY_DRAW)
        totals.drawn += weight;
      else if (entry > 0)
        {
          totals.won += weight;
          totals.longest_win = MAX (totals.longest_win, mills_entry_get_plies (entry));
        }
      else
        {
          totals.lost += weight;
          totals.longest_loss = MAX (totals.longest_loss, mills_entry_get_plies (entry));
        }
    }

  return totals;
}

/* The first three agree with Gévay and Danner's Malom databases. */
static void
test_totals (void)
{
  static const Totals known[] = {
    { 3, 3, 2232160, 4112, 455648, 25, 26 },
    { 4, 3, 1201560, 10863360, 48720, 1, 32 },
    { 3, 4, 1629336, 10484304, 0, 33, 0 },
    { 4, 4, 2456, 51480175, 339, 9, 8 },
  };

  build (8);
  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    {
      Totals totals = add_up (known[i].n_own, known[i].n_other);

      g_assert_cmpmem (&totals, sizeof totals, &known[i], sizeof totals);
    }
}

/* With the placing phase of five men against four. */
static void
test_successors (void)
{
  g_autoptr (MillsTablebase) tablebase =
      mills_tablebase_new (mills_tablebase_get_folder (mills_tablebase_get_default ()), NULL);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (MillsVerification) verification = { 0 };

  build (9);
  g_assert_true (engine_build ((MillsTableScope){ 9, 5, 4, TRUE }, NULL, NULL));
  g_assert_true (
      mills_tables_verify (tablebase, 5000, 1, &(MillsTableJob){ budget }, &verification));
  g_assert_cmpuint (verification.faults->len, ==, 0);
  g_assert_cmpuint (verification.n_tables, >, 70);
  g_assert_cmpuint (verification.n_positions, ==, 5000ULL * verification.n_tables);
}

static void
test_shapes_are_counted (void)
{
  for (guint n_men = 0; n_men <= MILLS_STANDARD_MEN; n_men++)
    g_assert_cmpuint (mills_shapes_get (&mills_standard_board, n_men)->n_shapes, ==,
                      mills_shapes_count (&mills_standard_board, n_men));
}

static MillsPosition
find_long_win (guint n_own, guint n_other, guint min_plies)
{
  TsrRandom random = tsr_random_seeded (2, 0);
  MillsPosition position;

  do
    position = engine_random_position (&random, n_own, n_other);
  while (engine_look_up (&position).outcome != MILLS_WIN ||
         engine_look_up (&position).plies < min_plies);

  return position;
}

static MillsAnalysis
analyse (MillsQuery query)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsAnalysis analysis;

  query.max_depth = 3;
  mills_search (&query, budget, &analysis);
  return analysis;
}

static void
test_cached_tables_are_used (void)
{
  MillsQuery query = { 0 };
  MillsValue value;

  engine_empty_cache ();
  build (8);
  query.position = find_long_win (3, 5, 15);
  value = engine_look_up (&query.position);
  mills_tablebase_set_default (NULL);

  g_assert_cmpuint (analyse (query).value.plies, ==, value.plies);
}

static void
test_wins_in_fewest_plies (void)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

  build (7);
  for (guint level = 3; level < MILLS_N_LEVELS; level++)
    {
      MillsPosition game[MILLS_MAX_LINE] = { find_long_win (3, 4, 25) };
      guint n_plies = engine_look_up (&game[0]).plies;

      for (guint ply = 0; ply < n_plies; ply++)
        {
          MillsMove move;

          g_assert_true (mills_choose_move (&(MillsQuery){ game[ply], game, ply }, level, level,
                                            budget, &move));
          game[ply + 1] = mills_position_play (&game[ply], move);
        }

      g_assert_true (mills_position_is_lost (&game[n_plies]));
    }
}

/* With three men a side nothing is removed before the end, so the whole win has to fit. */
static void
test_win_must_beat_the_clock (void)
{
  MillsQuery query = { engine_position ("d7,f6,g1", "a1,a4,g4", "w") };
  MillsAnalysis analysis;

  query.position.quiet_plies = MILLS_QUIET_PLY_LIMIT - 25;
  g_assert_cmpuint (analyse (query).value.plies, ==, 25);

  query.position.quiet_plies++;
  analysis = analyse (query);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_DRAW);
  g_assert_cmpint (analysis.value.without_limit, ==, MILLS_WIN);

  query.position.quiet_plies = MILLS_QUIET_PLY_LIMIT - 2;
  g_assert_cmpint (analyse (query).value.outcome, ==, MILLS_DRAW);
}

static void
test_win_avoids_repetition (void)
{
  MillsQuery query = { engine_position ("d7,f6,g1", "a1,a4,g4", "w") };
  MillsMove best = analyse (query).line[0];
  MillsPosition next = mills_position_play (&query.position, best);
  MillsPosition earlier[] = { next, next };
  MillsAnalysis analysis;

  query.earlier = earlier;
  query.n_earlier = G_N_ELEMENTS (earlier);
  query.value_all_moves = TRUE;
  analysis = analyse (query);

  for (guint i = 0; i < analysis.n_moves; i++)
    if (mills_move_equal (analysis.moves[i], best))
      g_assert_cmpint (analysis.move_values[i].outcome, ==, MILLS_DRAW);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/tables/endgames", test_endgames);
  g_test_add_func ("/mills/tables/totals", test_totals);
  g_test_add_func ("/mills/tables/successors", test_successors);
  g_test_add_func ("/mills/tables/shapes-are-counted", test_shapes_are_counted);
  g_test_add_func ("/mills/tables/cached-tables-are-used", test_cached_tables_are_used);
  g_test_add_func ("/mills/tables/wins-in-fewest-plies", test_wins_in_fewest_plies);
  g_test_add_func ("/mills/tables/win-must-beat-the-clock", test_win_must_beat_the_clock);
  g_test_add_func ("/mills/tables/win-avoids-repetition", test_win_avoids_repetition);
  return g_test_run ();
}
