/* SPDX-License-Identifier: MIT */

#include "mills-forcing.h"

/* Most defences lose soon, so short wins are looked for first. */
gboolean
mills_wins_within (const MillsPosition *position, guint n_plies)
{
  MillsMove moves[MILLS_MAX_MOVES];
  const guint n_moves = n_plies > 0 ? mills_position_list_moves (position, moves) : 0;

  for (guint left = 0; left < n_plies; left += 2)
    for (guint i = 0; i < n_moves; i++)
      {
        const MillsPosition next = mills_position_play (position, moves[i]);

        if (mills_loses_within (&next, left))
          return TRUE;
      }
  return FALSE;
}

gboolean
mills_loses_within (const MillsPosition *position, guint n_plies)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves;

  if (n_plies < 2 || mills_position_is_full (position))
    return mills_position_is_lost (position);

  n_moves = mills_position_list_moves (position, moves);
  for (guint i = 0; i < n_moves; i++)
    {
      const MillsPosition next = mills_position_play (position, moves[i]);

      if (!mills_wins_within (&next, n_plies - 1))
        return FALSE;
    }
  return TRUE;
}

MillsMove
mills_find_longest_defence (const MillsPosition *position, guint n_plies)
{
  MillsMove moves[MILLS_MAX_MOVES];
  const guint n_moves = mills_position_list_moves (position, moves);
  guint best = 0, longest = 1;

  g_assert (n_moves > 0);
  for (guint i = 0; i < n_moves; i++)
    {
      const MillsPosition next = mills_position_play (position, moves[i]);

      for (; longest + 2 < n_plies && !mills_wins_within (&next, longest); longest += 2)
        best = i;
    }
  return moves[best];
}

gboolean
mills_exercise_check (const MillsExercise *exercise)
{
  const gboolean is_win = exercise->goal == MILLS_GOAL_WIN;
  MillsMove moves[MILLS_MAX_MOVES];
  const guint n_moves = mills_position_list_moves (&exercise->position, moves);

  if (!mills_position_is_legal (&exercise->position, exercise->solution[0]) ||
      (is_win && mills_wins_within (&exercise->position, MAX (exercise->n_plies, 2) - 2)))
    return FALSE;

  for (guint i = 0; i < n_moves; i++)
    {
      const MillsPosition next = mills_position_play (&exercise->position, moves[i]);
      const gboolean meets_goal = is_win ? mills_loses_within (&next, exercise->n_plies - 1)
                                         : !mills_wins_within (&next, exercise->n_plies - 1);

      if (meets_goal != mills_move_equal (moves[i], exercise->solution[0]))
        return FALSE;
    }
  return TRUE;
}
