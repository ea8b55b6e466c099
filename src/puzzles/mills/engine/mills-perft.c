/* SPDX-License-Identifier: MIT */

#include "core/jobs/tsr-parallel.h"
#include "mills-search.h"

/* No count this deep could finish, and the limit keeps the recursion within a thread's stack. */
#define MAX_DEPTH 128
#define POSITIONS_PER_CHECK 1024

typedef struct
{
  const MillsPosition *position;
  guint depth;
  TsrBudget *budget;
  MillsMove moves[MILLS_MAX_MOVES];
  guint64 counts[MILLS_MAX_MOVES];
  guint n_moves;
  int next_move;
} Perft;

typedef struct
{
  TsrBudget *budget;
  guint n_positions;
  gboolean stopped;
} PerftCounter;

static guint64
count_sequences (PerftCounter *counter, const MillsPosition *position, guint depth)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint64 count = 0;
  guint n_moves;

  if (depth == 0)
    return 1;

  if (++counter->n_positions % POSITIONS_PER_CHECK == 0)
    counter->stopped = !tsr_budget_spend (counter->budget, POSITIONS_PER_CHECK);

  n_moves = mills_position_list_moves (position, moves);
  if (depth == 1)
    return n_moves;

  for (guint i = 0; i < n_moves && !counter->stopped; i++)
    {
      MillsPosition next = mills_position_play (position, moves[i]);

      count += count_sequences (counter, &next, depth - 1);
    }

  return count;
}

static void
count_first_moves (guint worker, gpointer user_data)
{
  Perft *perft = user_data;
  PerftCounter counter = { .budget = perft->budget };

  while (!counter.stopped)
    {
      guint i = (guint) g_atomic_int_add (&perft->next_move, 1);
      MillsPosition next;

      if (i >= perft->n_moves)
        break;

      tsr_budget_report (perft->budget, (double) i / perft->n_moves, NULL);
      next = mills_position_play (perft->position, perft->moves[i]);
      perft->counts[i] = count_sequences (&counter, &next, perft->depth - 1);
    }
}

gboolean
mills_perft (const MillsPosition *position, guint depth, TsrBudget *budget, guint64 *count)
{
  Perft perft = { .position = position, .depth = depth, .budget = budget };

  *count = depth == 0 ? 1 : 0;
  perft.n_moves = mills_position_list_moves (position, perft.moves);
  if (depth == 0 || perft.n_moves == 0)
    return TRUE;

  if (depth > MAX_DEPTH)
    tsr_budget_stop (budget, TSR_STOP_WORK);
  else
    tsr_parallel_run (MIN (tsr_budget_get_threads (budget), perft.n_moves), count_first_moves,
                      &perft);

  if (tsr_budget_get_stop (budget) != TSR_STOP_NONE)
    return FALSE;

  for (guint i = 0; i < perft.n_moves; i++)
    *count += perft.counts[i];

  return TRUE;
}
