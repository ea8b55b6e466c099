/* SPDX-License-Identifier: MIT */

#include "engine-support.h"
#include "puzzles/mills/engine/mills-eval.h"
#include "puzzles/mills/engine/mills-score.h"
#include "puzzles/mills/engine/mills-search-private.h"
#include "support/test-support.h"

/* A game so far, with room for a search beyond it. */
typedef struct
{
  MillsPosition positions[MILLS_MAX_LINE];
  guint root;
} Game;

static MillsAnalysis
search_without_tables (MillsQuery query, guint n_threads)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsAnalysis analysis;

  mills_search_with_settings (&query, &(MillsHandicap){ MILLS_USE_NO_TABLES, n_threads }, budget,
                              &analysis);
  return analysis;
}

static gboolean
is_drawn (const Game *game, guint last)
{
  guint count = 0;

  for (guint i = 0; i <= last; i++)
    count += mills_position_equal (&game->positions[i], &game->positions[last]);

  return count >= 3 || game->positions[last].quiet_plies >= MILLS_QUIET_PLY_LIMIT;
}

/* Plain minimax by the rules as they are written. */
static int
minimax (Game *game, guint last, guint depth)
{
  const MillsPosition *position = &game->positions[last];
  MillsNode node = mills_node_from_position (position);
  MillsMove moves[MILLS_MAX_MOVES];
  int best = -MILLS_INFINITY;
  guint n_moves;

  if (mills_position_is_lost (position))
    return -MILLS_WIN_SCORE + (int) (last - game->root);
  if (is_drawn (game, last))
    return 0;
  if (depth == 0)
    return mills_evaluate (&node);

  n_moves = mills_position_list_moves (position, moves);
  for (guint i = 0; i < n_moves; i++)
    {
      int score;

      game->positions[last + 1] = mills_position_play (position, moves[i]);
      score = -minimax (game, last + 1, depth - 1);
      best = MAX (best, score);
    }

  return best;
}

static void
assert_line_is_legal (MillsPosition position, const MillsAnalysis *analysis)
{
  g_assert_cmpuint (analysis->line_length, >, 0);
  for (guint i = 0; i < analysis->line_length; i++)
    {
      g_assert_true (mills_position_is_legal (&position, analysis->line[i]));
      position = mills_position_play (&position, analysis->line[i]);
    }
}

static void
assert_value (MillsValue value, int score)
{
  g_assert_cmpint (value.score, ==, score);
  if (ABS (score) < MILLS_DECISIVE_SCORE)
    {
      g_assert_true (value.outcome == MILLS_UNKNOWN || (value.outcome == MILLS_DRAW && score == 0));
      return;
    }

  g_assert_cmpint (value.outcome, ==, score > 0 ? MILLS_WIN : MILLS_LOSS);
  g_assert_cmpint (value.plies, ==, MILLS_WIN_SCORE - ABS (score));
}

static void
assert_agrees_with_minimax (Game *game, guint depth, guint n_threads)
{
  MillsQuery query = { game->positions[game->root], game->positions, game->root, depth };
  MillsMove moves[MILLS_MAX_MOVES];
  MillsAnalysis best = search_without_tables (query, n_threads);
  MillsAnalysis all;

  query.value_all_moves = TRUE;
  all = search_without_tables (query, n_threads);
  g_assert_cmpuint (all.n_moves, ==, mills_position_list_moves (&query.position, moves));
  assert_line_is_legal (query.position, &best);
  assert_line_is_legal (query.position, &all);

  for (guint i = 0; i < all.n_moves; i++)
    {
      int score;

      game->positions[game->root + 1] = mills_position_play (&query.position, all.moves[i]);
      score = -minimax (game, game->root + 1, depth - 1);
      assert_value (all.move_values[i], score);
      g_assert_cmpint (score, <=, all.move_values[i > 0 ? i - 1 : 0].score);
      if (i == 0 || mills_move_equal (all.moves[i], best.line[0]))
        {
          assert_value (all.value, score);
          assert_value (best.value, score);
        }
    }
}

/* While men are placed a position comes at one ply only, so any depth has to agree. Later, three
 * plies are too few to come round to a position or to reach one at two depths. */
static void
test_minimax (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint i = 0; i < 300; i++)
    assert_agrees_with_minimax (&(Game){ { engine_random_game (&random, i % 150) } }, 3, 1);
  for (guint i = 0; i < 8; i++)
    assert_agrees_with_minimax (&(Game){ { engine_random_game (&random, i) } }, 4, 1);
  for (guint i = 0; i < 4; i++)
    assert_agrees_with_minimax (&(Game){ { engine_random_game (&random, 9 + i) } }, 5, 1);
}

static void
test_set_up_positions (void)
{
  TsrRandom random = tsr_random_seeded (2, 0);

  for (guint i = 0; i < 1500; i++)
    {
      guint n_white = tsr_random_below (&random, MILLS_STANDARD_MEN + 1);
      guint n_black = tsr_random_below (&random, MILLS_STANDARD_MEN + 1);
      MillsPosition position = engine_random_position (&random, n_white, n_black);

      position.hand[MILLS_WHITE] = tsr_random_below (&random, MILLS_STANDARD_MEN + 1 - n_white);
      position.hand[MILLS_BLACK] = tsr_random_below (&random, MILLS_STANDARD_MEN + 1 - n_black);
      position.turn = i % 2;
      position.must_remove = i % 3 == 0;
      position.quiet_plies = i % 5 == 0 ? MILLS_QUIET_PLY_LIMIT - 2 : 0;

      if (mills_position_is_lost (&position))
        assert_value (search_without_tables ((MillsQuery){ position }, 1).value, -MILLS_WIN_SCORE);
      else
        assert_agrees_with_minimax (&(Game){ { position } }, i % 10 == 0 ? 3 : 2, 1);
    }
}

static void
test_threads_agree (void)
{
  TsrRandom random = tsr_random_seeded (3, 0);

  for (guint i = 0; i < 10; i++)
    {
      MillsQuery query = { engine_random_game (&random, i), .max_depth = 8,
                           .value_all_moves = i % 4 == 0 };

      g_assert_cmpint (search_without_tables (query, 3).value.score, ==,
                       search_without_tables (query, 1).value.score);
    }
}

/* The tables are a separate way to the same truth. */
static void
test_proofs_agree_with_tables (void)
{
  TsrRandom random = tsr_random_seeded (4, 0);
  guint n_long_proofs = 0;

  g_assert_true (engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, 8), NULL, NULL));
  for (guint i = 0; i < 30; i++)
    {
      MillsQuery query = { .max_depth = 7 };
      MillsAnalysis analysis;
      MillsValue truth;

      do
        {
          query.position = engine_random_position (&random, 3 + i % 2, 3 + i % 2);
          truth = engine_look_up (&query.position);
        }
      while (truth.plies < 3 || truth.plies > 9);

      analysis = search_without_tables (query, 1 + i % 3);
      if (truth.plies <= query.max_depth || analysis.value.outcome != MILLS_UNKNOWN)
        {
          assert_value (analysis.value, truth.score);
          g_assert_cmpuint (analysis.line_length, ==, truth.plies);
          n_long_proofs += truth.plies >= 5;
        }
    }

  g_assert_cmpuint (n_long_proofs, >, 5);
}

/* Both sides step out and back, so that the next step out would stand for the third time. */
static void
test_repetition (void)
{
  const MillsPosition round[] = {
    engine_position ("a1,d2,f6,c5", "g7,g4,b4,e3,d6", "w"),
    engine_position ("a4,d2,f6,c5", "g7,g4,b4,e3,d6", "b"),
    engine_position ("a4,d2,f6,c5", "g7,g1,b4,e3,d6", "w"),
    engine_position ("a1,d2,f6,c5", "g7,g1,b4,e3,d6", "b"),
  };
  Game game = { .root = 7 };
  MillsAnalysis analysis;

  for (guint i = 0; i <= 8; i++)
    {
      game.positions[i] = round[(i + 1) % G_N_ELEMENTS (round)];
      game.positions[i].quiet_plies = i;
    }

  analysis = search_without_tables ((MillsQuery){ game.positions[8], game.positions, 8 }, 1);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_DRAW);
  g_assert_cmpuint (analysis.line_length, ==, 0);

  /* White is a man down, and takes the draw. */
  analysis =
      search_without_tables ((MillsQuery){ game.positions[7], game.positions, 7, 6, TRUE }, 1);
  g_assert_cmpstr (mills_point_get_name (analysis.line[0].to), ==, "a4");
  g_assert_cmpint (analysis.move_values[0].outcome, ==, MILLS_DRAW);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_UNKNOWN);
  assert_agrees_with_minimax (&game, 3, 1);
}

static void
test_quiet_ply_limit (void)
{
  MillsQuery query = { engine_position ("a1,d2,f6,c5", "g7,b4,e3,d6,c3,f2", "w") };
  MillsAnalysis analysis;

  query.position.quiet_plies = MILLS_QUIET_PLY_LIMIT - 2;
  analysis = search_without_tables (query, 1);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_DRAW);
  g_assert_cmpuint (analysis.line_length, ==, 2);

  query.position.quiet_plies = MILLS_QUIET_PLY_LIMIT;
  analysis = search_without_tables (query, 1);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_DRAW);
  g_assert_cmpuint (analysis.line_length, ==, 0);
}

static void
record_depth (const MillsAnalysis *analysis, gpointer user_data)
{
  MillsAnalysis *last = user_data;

  g_assert_cmpuint (analysis->depth, ==, last->depth + 1);
  *last = *analysis;
}

static void
test_stops (void)
{
  TsrRandom random = tsr_random_seeded (5, 0);

  for (guint i = 0; i < 120; i++)
    {
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      gsize memory = i % 5 == 0 ? 0 : 64 * TSR_MIB;
      MillsAnalysis last = { 0 };
      MillsQuery query = { engine_random_game (&random, i % 24), .value_all_moves = i % 2,
                           .on_depth = record_depth, .user_data = &last };
      MillsAnalysis analysis;

      tsr_budget_set_work_limit (budget, 10 * i * i);
      tsr_budget_set_threads (budget, 1 + i % 3);
      tsr_budget_set_memory_limit (budget, memory);
      mills_search (&query, budget, &analysis);

      assert_line_is_legal (query.position, &analysis);
      g_assert_cmpuint (analysis.depth, ==, last.depth);
      g_assert_cmpint (analysis.value.score, ==, last.value.score);
      g_assert_cmpuint (analysis.nodes, ==, tsr_budget_get_work (budget));
      g_assert_cmpuint (analysis.nodes, <, 10 * i * i + 20000);
      g_assert_cmpuint (tsr_budget_get_memory_left (budget), ==, memory);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/search/minimax", test_minimax);
  g_test_add_func ("/mills/search/set-up-positions", test_set_up_positions);
  g_test_add_func ("/mills/search/threads-agree", test_threads_agree);
  g_test_add_func ("/mills/search/proofs-agree-with-tables", test_proofs_agree_with_tables);
  g_test_add_func ("/mills/search/repetition", test_repetition);
  g_test_add_func ("/mills/search/quiet-ply-limit", test_quiet_ply_limit);
  g_test_add_func ("/mills/search/stops", test_stops);
  return g_test_run ();
}
