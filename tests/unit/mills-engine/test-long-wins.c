/* SPDX-License-Identifier: MIT */

/* Six men against four is the smallest ending in which the limit on quiet plies decides games. */

#include "engine-support.h"
#include "support/test-support.h"

#define MAX_GAME 400

typedef struct
{
  MillsPosition positions[MAX_GAME];
  guint length;
} Game;

static MillsAnalysis
analyse (const Game *game)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  const MillsQuery query = { game->positions[game->length], game->positions, game->length,
                             .max_depth = 1, .waits_for_tables = TRUE };
  MillsAnalysis analysis;

  mills_search (&query, budget, &analysis);
  return analysis;
}

/* Both sides play their best, and the result may never change. Returns whether White has won. */
static gboolean
play_out (Game *game)
{
  const gboolean is_drawn = analyse (game).value.outcome == MILLS_DRAW;

  for (MillsAnalysis analysis = analyse (game); analysis.line_length > 0; analysis = analyse (game))
    {
      const MillsPosition *position = &game->positions[game->length];

      g_assert_cmpint (analysis.value.outcome, ==,
                       is_drawn                        ? MILLS_DRAW
                       : position->turn == MILLS_WHITE ? MILLS_WIN
                                                       : MILLS_LOSS);
      g_assert_cmpuint (game->length + 1, <, MAX_GAME);
      game->positions[++game->length] = mills_position_play (position, analysis.line[0]);
    }

  return mills_position_is_lost (&game->positions[game->length]) &&
         game->positions[game->length].turn == MILLS_BLACK;
}

static MillsPosition
find_win (guint min_distance, guint max_distance)
{
  TsrRandom random = tsr_random_seeded (min_distance, 0);
  MillsPosition position;
  MillsEntry entry;

  do
    {
      MillsNode node;

      position = engine_random_position (&random, 6, 4);
      node = mills_node_from_position (&position);
      g_assert_true (
          mills_tablebase_probe (mills_tablebase_get_default (), &node, MILLS_TO_PROGRESS, &entry));
    }
  while (entry > MILLS_ENTRY_WIN (min_distance) || entry < MILLS_ENTRY_WIN (max_distance));

  return position;
}

/* It comes first, and so starts with no tables. */
static void
test_tables_are_built_when_needed (void)
{
  Game game = { { engine_position ("a1,c5,f4,b6,d2,e5", "b2,c3,g4,b4", "w") } };
  const MillsAnalysis analysis = analyse (&game);

  g_assert_cmpuint (analysis.value.plies, ==, 47);
  g_assert_cmpstr (mills_point_get_name (analysis.line[0].to), ==, "a4");
  g_assert_true (play_out (&game));
  g_assert_cmpuint (game.length, ==, 47);
}

/* The game takes more than 100 plies, but a removal comes just in time. */
static void
test_win_on_the_last_ply (void)
{
  Game game = { { find_win (MILLS_QUIET_PLY_LIMIT - 1, MILLS_QUIET_PLY_LIMIT - 1) } };
  Game too_late = game;

  game.positions[0].quiet_plies = 1;
  g_assert_cmpint (analyse (&game).value.outcome, ==, MILLS_WIN);
  g_assert_true (play_out (&game));
  g_assert_cmpuint (game.length, >, MILLS_QUIET_PLY_LIMIT);

  too_late.positions[0].quiet_plies = 2;
  g_assert_cmpint (analyse (&too_late).value.without_limit, ==, MILLS_WIN);
  g_assert_false (play_out (&too_late));
}

static void
test_late_wins (void)
{
  static const guint distances[] = { MILLS_FIRST_LATE_DISTANCE, 110, MILLS_LAST_DISTANCE };

  for (guint i = 0; i < G_N_ELEMENTS (distances); i++)
    {
      Game game = { { find_win (distances[i], distances[i]) } };
      const MillsValue value = analyse (&game).value;
      const MillsValue unlimited = engine_look_up (&game.positions[0]);

      g_assert_cmpint (value.outcome, ==, MILLS_DRAW);
      g_assert_cmpint (value.without_limit, ==, MILLS_WIN);
      g_assert_cmpint (unlimited.outcome, ==, MILLS_WIN);
      g_assert_cmpuint (unlimited.plies, >, MILLS_QUIET_PLY_LIMIT);
      g_assert_false (play_out (&game));
    }
}

/* The two are solved apart, and differ only in what they count. */
static void
test_metrics_agree (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint i = 0; i < 50000; i++)
    {
      const MillsPosition position = engine_random_position (&random, 4 + i % 2 * 2, 6 - i % 2 * 2);
      const MillsEntry entry = engine_look_up_moves (&position).best;
      const MillsValue value = engine_look_up (&position);

      g_assert_cmpint (value.outcome, ==,
                       entry > 0   ? MILLS_WIN
                       : entry < 0 ? MILLS_LOSS
                                   : MILLS_DRAW);
      if (entry != MILLS_ENTRY_DRAW)
        g_assert_cmpuint (mills_entry_get_distance (entry), <=, value.plies);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/long-wins/built-when-needed", test_tables_are_built_when_needed);
  g_test_add_func ("/mills/long-wins/on-the-last-ply", test_win_on_the_last_ply);
  g_test_add_func ("/mills/long-wins/late", test_late_wins);
  g_test_add_func ("/mills/long-wins/metrics-agree", test_metrics_agree);
  return g_test_run ();
}
