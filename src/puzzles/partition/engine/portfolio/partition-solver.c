/* SPDX-License-Identifier: MIT */

#include "partition-solver.h"

#include "partition-pieces.h"

PartitionOutcome
partition_solve (const PartitionGrid *grid, guint64 seed, TsrBudget *budget, guint32 *labels)
{
  return partition_pieces_solve (grid, NULL, seed, budget, labels);
}
