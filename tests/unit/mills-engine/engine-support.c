/* SPDX-License-Identifier: MIT */

#include "engine-support.h"

#include "puzzles/mills/engine/mills-score.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "support/test-support.h"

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
  return mills_table_draw_position ((MillsTableKey){ n_white, n_black }, random);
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

MillsValue
engine_look_up (const MillsPosition *position)
{
  const MillsNode node = mills_node_from_position (position);
  MillsEntry entry = MILLS_ENTRY_DRAW;
  int score;

  g_assert_true (
      mills_tablebase_probe (mills_tablebase_get_default (), &node, MILLS_TO_END, &entry));
  score = entry != MILLS_ENTRY_DRAW ? MILLS_WIN_SCORE - (int) mills_entry_get_plies (entry) : 0;
  return mills_score_to_value (entry > 0 ? score : -score, TRUE);
}

MillsLookup
engine_look_up_moves (const MillsPosition *position)
{
  MillsLookup lookup;

  g_assert_true (
      mills_lookup_init (&lookup, mills_tablebase_get_default (), position, MILLS_TO_PROGRESS));
  return lookup;
}

MillsMove
engine_draw_move (const MillsLookup *lookup, double error_rate, TsrRandom *random)
{
  const gboolean may_err = tsr_random_unit (random) < error_rate;
  guint choice;

  do
    choice = tsr_random_below (random, lookup->n_moves);
  while (!may_err &&
         mills_entry_get_result (lookup->entries[choice]) != mills_entry_get_result (lookup->best));

  return lookup->moves[choice];
}

gboolean
engine_build (MillsTableScope scope, TsrBudget *budget, GError **error)
{
  g_autoptr (TsrBudget) unlimited = tsr_budget_new (NULL);
  const MillsTableJob job = { budget != NULL ? budget : unlimited, 1, .last_fraction = 1 };

  return mills_tables_build (mills_tablebase_get_default (), scope, &job, error);
}

void
engine_empty_cache (void)
{
  test_remove_tree (mills_tablebase_get_folder (mills_tablebase_get_default ()));
  mills_tablebase_set_default (NULL);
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

      g_assert_true (mills_position_is_legal (&query.position, move));
      g_array_append_val (earlier, query.position);
      query.position = mills_position_play (&query.position, move);
      query.earlier = (gpointer) earlier->data;
      query.n_earlier = earlier->len;
    }

  return query.position.turn == MILLS_BLACK ? 2 : 0;
}
