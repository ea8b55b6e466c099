/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* Decides any grid, and fills @labels when it is solved. On one thread, a @seed repeats exactly. */
PartitionOutcome
partition_solve (const PartitionGrid *grid, guint64 seed, TsrBudget *budget, guint32 *labels);

G_END_DECLS
