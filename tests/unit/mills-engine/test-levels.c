/* SPDX-License-Identifier: MIT */

#include "engine-support.h"
#include "puzzles/mills/engine/mills-symmetry.h"
#include "support/test-support.h"

#define WORK_LIMIT 50000

static MillsMove
choose (MillsPosition position, guint level, guint64 seed, guint n_threads)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsMove move;

  tsr_budget_set_threads (budget, n_threads);
  tsr_budget_set_work_limit (budget, WORK_LIMIT);
  g_assert_true (mills_choose_move (&(MillsQuery){ position }, level, seed, budget, &move));
  g_assert_true (mills_position_is_legal (&position, move));
  return move;
}

static void
test_seed_decides (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint i = 0; i < 10 * MILLS_N_LEVELS; i++)
    {
      MillsPosition position = engine_random_game (&random, i / 2);
      MillsMove first = choose (position, i % MILLS_N_LEVELS, i, 1);
      MillsMove second = choose (position, i % MILLS_N_LEVELS, i, 4);

      g_assert_cmpmem (&first, sizeof first, &second, sizeof second);
    }
}

/* Mirror images count as one opening. */
static void
test_openings_vary (void)
{
  for (guint level = 0; level < MILLS_N_LEVELS; level++)
    {
      g_autoptr (GHashTable) openings = g_hash_table_new (g_int64_hash, g_int64_equal);
      MillsPair men[20];

      for (guint seed = 0; seed < G_N_ELEMENTS (men); seed++)
        {
          MillsPosition position = ENGINE_START;

          for (guint ply = 0; ply < 4; ply++)
            position = mills_position_play (&position, choose (position, level, seed, 1));

          men[seed] = mills_pair (position.men[MILLS_WHITE], position.men[MILLS_BLACK]);
          mills_symmetry_reduce (&men[seed]);
          g_hash_table_add (openings, &men[seed]);
        }

      g_assert_cmpuint (g_hash_table_size (openings), >=, 10);
    }
}

/* A beginner can count on the lowest level to overlook a threat, but not on a higher one. */
static void
test_lowest_level_errs (void)
{
  MillsPosition position = engine_position ("a1,a4", "d6", "b");
  guint n_blocks[2] = { 0 };

  position.hand[MILLS_WHITE] = 7;
  position.hand[MILLS_BLACK] = 8;
  for (guint seed = 0; seed < 20; seed++)
    for (guint i = 0; i < 2; i++)
      n_blocks[i] += choose (position, 4 * i, seed, 1).to == mills_point_at (0, 6);

  g_assert_cmpuint (n_blocks[0], <, 15);
  g_assert_cmpuint (n_blocks[1], >=, 15);
}

static void
test_stronger_level_wins (void)
{
  guint halves = 0;

  for (guint seed = 0; seed < 5; seed++)
    {
      halves += engine_play_game ((guint[]){ 2, 0 }, seed, G_MAXUINT64);
      halves += 2 - engine_play_game ((guint[]){ 0, 2 }, seed, G_MAXUINT64);
    }

  g_assert_cmpuint (halves, >=, 16);
}

static void
test_no_move (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TsrBudget) budget = tsr_budget_new (cancellable);
  MillsQuery lost = { engine_position ("a1,a4", "g1,g4,d2", "w") };
  MillsMove move;

  g_assert_false (mills_choose_move (&lost, 0, 1, budget, &move));
  g_cancellable_cancel (cancellable);
  g_assert_false (
      mills_choose_move (&(MillsQuery){ ENGINE_START }, MILLS_N_LEVELS - 1, 1, budget, &move));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/levels/seed-decides", test_seed_decides);
  g_test_add_func ("/mills/levels/openings-vary", test_openings_vary);
  g_test_add_func ("/mills/levels/lowest-level-errs", test_lowest_level_errs);
  g_test_add_func ("/mills/levels/stronger-level-wins", test_stronger_level_wins);
  g_test_add_func ("/mills/levels/no-move", test_no_move);
  return g_test_run ();
}
