/* SPDX-License-Identifier: MIT */

#include "mills-support.h"

const MillsPosition test_opening = { .hand = { MILLS_STANDARD_MEN, MILLS_STANDARD_MEN } };

void
test_state_unref (TestState *state)
{
  tsr_state_unref (&state->parent);
}

TestState *
test_read_mills (const char *text)
{
  return (TestState *) test_read (&mills_puzzle, text, NULL);
}

guint
test_point (const char *name)
{
  return mills_point_at (name[0] - 'a', name[1] - '1');
}

MillsPosition
test_random_position (TsrRandom *random)
{
  MillsPosition position = { .turn = tsr_random_below (random, 2) };
  gboolean placing = tsr_random_below (random, 2);
  guint8 points[MILLS_N_POINTS];
  guint n_used = 0;

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    points[point] = point;
  tsr_random_shuffle (random, points, MILLS_N_POINTS, 1);

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      guint n_men = tsr_random_below (random, MILLS_STANDARD_MEN + 1);

      for (guint i = 0; i < n_men; i++)
        position.men[side] |= MILLS_BIT (points[n_used++]);
      position.hand[side] = placing ? tsr_random_below (random, MILLS_STANDARD_MEN + 1 - n_men) : 0;
    }
  return position;
}

MillsGame *
test_random_game (TsrRandom *random, const MillsPosition *start, guint max_plies)
{
  MillsGame *game = mills_game_new (start, 1);

  for (guint ply = 0; ply < max_plies && mills_game_get_ending (game, ply).reason == MILLS_NOT_OVER;
       ply++)
    {
      MillsMove moves[MILLS_MAX_MOVES];
      guint n_moves = mills_position_list_moves (mills_game_get_position (game, ply), moves);

      g_assert_true (mills_game_play (game, moves[tsr_random_below (random, n_moves)]));
    }
  return game;
}

char *
test_write_game (const MillsGame *game)
{
  g_autoptr (MillsTree) tree = mills_tree_new (game);

  return mills_write_record (tree, NULL);
}

TestState *
test_play_moves (TestState *state, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autoptr (TestState) before = state;
      MillsMove move;

      g_assert_true (mills_parse_move (words[i], &move));
      state = (TestState *) mills_state_play (before, move);
      g_assert_nonnull (state);
    }
  return state;
}

/* Random moves, with a removal only when a draw by rule comes near. */
char *
test_long_record (guint n_plies)
{
  TsrRandom random = tsr_random_seeded (1, 0);
  g_autoptr (MillsGame) game = mills_game_new (&test_opening, 1);

  while (mills_game_get_length (game) < n_plies)
    {
      const guint ply = mills_game_get_length (game);
      const MillsPosition *position = mills_game_get_position (game, ply);
      MillsMove moves[MILLS_MAX_MOVES];
      const guint n_moves = mills_position_list_moves (position, moves);
      const gboolean wants_removal = position->quiet_plies >= 80;
      MillsMove move = { 0 };

      for (guint i = 0; i < n_moves * 4; i++)
        {
          move = moves[tsr_random_below (&random, n_moves)];
          if ((move.removed != 0) == wants_removal)
            break;
        }
      if (mills_game_play (game, move))
        continue;
      mills_game_free (game);
      game = mills_game_new (&test_opening, 1);
    }
  return test_write_game (game);
}
