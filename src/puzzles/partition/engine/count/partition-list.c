/* SPDX-License-Identifier: MIT */

#include "partition-list.h"

#include "partition-components.h"
#include "partition-growth.h"
#include "puzzles/partition/engine/count-cover/partition-cover.h"

#define MAX_TILING_WORK (G_GUINT64_CONSTANT (1) << 29)

typedef struct
{
  PartitionVisitFunc visit;
  gpointer user_data;
  gboolean has_visited;
} Relay;

static gboolean
relay_solution (const guint32 *labels, gpointer user_data)
{
  Relay *relay = user_data;

  relay->has_visited = TRUE;
  return relay->visit (labels, relay->user_data);
}

static gboolean
have_enough (const guint32 *labels, gpointer user_data)
{
  return FALSE;
}

static PartitionOutcome
list_by_cover (const PartitionGrid *grid, TsrBudget *budget, Relay *relay)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_autoptr (PartitionTiles) tiles = partition_tiles_are_promising (grid)
                                         ? partition_tiles_new (grid, share, MAX_TILING_WORK)
                                         : NULL;

  return tiles != NULL ? partition_cover_list (tiles, share, relay_solution, relay)
                       : PARTITION_STOPPED;
}

static PartitionOutcome
list_by_best_method (const PartitionGrid *grid,
                     TsrBudget *budget,
                     PartitionVisitFunc visit,
                     gpointer user_data)
{
  Relay relay = { visit, user_data, FALSE };
  const PartitionOutcome outcome = list_by_cover (grid, budget, &relay);

  if (outcome != PARTITION_STOPPED || tsr_budget_get_stop (budget) != TSR_STOP_NONE)
    return outcome;
  if (!relay.has_visited)
    return partition_growth_list (grid, budget, visit, user_data);

  /* Another method would list the same solutions again. */
  tsr_budget_stop (budget, TSR_STOP_MEMORY);
  return PARTITION_STOPPED;
}

/* A piece with no solution would otherwise fail once for each solution of the others. */
static PartitionOutcome
check_pieces (const PartitionGrid *grid, TsrBudget *budget)
{
  g_auto (PartitionPieces) pieces = { 0 };
  PartitionOutcome outcome = partition_pieces_init (&pieces, grid, budget);

  for (guint i = 0; pieces.n_pieces > 1 && i < pieces.n_pieces && outcome == PARTITION_SOLVED; i++)
    {
      const PartitionGrid piece = partition_pieces_crop (&pieces, i);

      outcome = list_by_best_method (&piece, budget, have_enough, NULL);
    }
  return outcome;
}

PartitionOutcome
partition_list (const PartitionGrid *grid,
                TsrBudget *budget,
                PartitionVisitFunc visit,
                gpointer user_data)
{
  const PartitionOutcome outcome = check_pieces (grid, budget);

  return outcome == PARTITION_SOLVED ? list_by_best_method (grid, budget, visit, user_data)
                                     : outcome;
}
