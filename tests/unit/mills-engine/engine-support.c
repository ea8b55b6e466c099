/* SPDX-License-Identifier: MIT */

#include "engine-support.h"

static MillsSet
read_points (const char *list)
{
  g_auto (GStrv) names = g_strsplit (list, ",", 0);
  MillsSet points = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      guint point = mills_point_at (names[i][0] - 'a', names[i][1] - '1');

      g_assert_cmpuint (point, <, MILLS_N_POINTS);
      points |= MILLS_BIT (point % MILLS_N_POINTS);
    }

  return points;
}

MillsPosition
engine_position (const char *white, const char *black, const char *side)
{
  return (MillsPosition){
    .men = { read_points (white), read_points (black) },
    .turn = side[0] == 'w' ? MILLS_WHITE : MILLS_BLACK,
  };
}

MillsPosition
engine_random_position (TsrRandom *random, guint n_white, guint n_black)
{
  MillsPosition position = { 0 };

  for (guint n_placed = 0; n_placed < n_white + n_black;)
    {
      MillsSet point = MILLS_BIT (tsr_random_below (random, MILLS_N_POINTS));

      if (((position.men[MILLS_WHITE] | position.men[MILLS_BLACK]) & point) == 0)
        position.men[n_placed++ < n_white ? MILLS_WHITE : MILLS_BLACK] |= point;
    }

  return position;
}

MillsPosition
engine_random_game (TsrRandom *random, guint n_plies)
{
  MillsPosition position = ENGINE_START;

  for (guint ply = 0; ply < n_plies; ply++)
    {
      MillsMove moves[MILLS_MAX_MOVES];
      guint n_moves = mills_position_list_moves (&position, moves);
      MillsPosition next =
          mills_position_play (&position, moves[tsr_random_below (random, n_moves)]);

      if (mills_position_is_lost (&next) || next.quiet_plies >= MILLS_QUIET_PLY_LIMIT)
        break;
      position = next;
    }

  return position;
}

gboolean
engine_is_legal (const MillsPosition *position, MillsMove move)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves = mills_position_list_moves (position, moves);

  for (guint i = 0; i < n_moves; i++)
    if (memcmp (&moves[i], &move, sizeof move) == 0)
      return TRUE;

  return FALSE;
}

MillsValue
engine_look_up (const MillsPosition *position)
{
  MillsValue value = { MILLS_LOSS, 0, 0 };

  if (!mills_tables_probe (position, &value))
    g_assert_true (mills_position_is_lost (position));

  return value;
}

gboolean
engine_follows_from_successors (const MillsPosition *position)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves = mills_position_list_moves (position, moves);
  MillsValue value = engine_look_up (position);
  guint quickest_win = G_MAXUINT;
  guint longest_loss = 0;
  gboolean can_draw = FALSE;

  for (guint i = 0; i < n_moves; i++)
    {
      MillsPosition next = mills_position_play (position, moves[i]);
      MillsValue reply = engine_look_up (&next);

      can_draw |= reply.outcome == MILLS_DRAW;
      longest_loss = MAX (longest_loss, reply.plies + 1);
      if (reply.outcome == MILLS_LOSS)
        quickest_win = MIN (quickest_win, reply.plies + 1);
    }

  if (quickest_win != G_MAXUINT)
    return value.outcome == MILLS_WIN && value.plies == quickest_win;

  return can_draw ? value.outcome == MILLS_DRAW
                  : value.outcome == MILLS_LOSS && value.plies == longest_loss;
}

guint
engine_play_game (const guint levels[2], guint64 seed, guint64 work_limit)
{
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (MillsPosition));
  MillsQuery query = { .position = ENGINE_START };

  while (!mills_position_is_lost (&query.position))
    {
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      MillsMove move;

      tsr_budget_set_work_limit (budget, work_limit);
      if (!mills_choose_move (&query, levels[query.position.turn], seed, budget, &move))
        return 1;

      g_assert_true (engine_is_legal (&query.position, move));
      g_array_append_val (earlier, query.position);
      query.position = mills_position_play (&query.position, move);
      query.earlier = (gpointer) earlier->data;
      query.n_earlier = earlier->len;
    }

  return query.position.turn == MILLS_BLACK ? 2 : 0;
}
