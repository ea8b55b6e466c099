/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-border.h"
#include "puzzles/partition/engine/count/partition-count.h"

G_BEGIN_DECLS

/* Counts cell by cell, with one number for each state of partition-border.h. It is the method for
 * narrow grids with equal digits or very few groups. */

gboolean partition_frontier_fits (const PartitionGrid *grid);
/* @grid must fit, and have no more groups than @rules allow. */
PartitionOutcome partition_frontier_count (const PartitionGrid *grid,
                                           const PartitionBorderRules *rules,
                                           TsrBudget *budget,
                                           mpz_t count);

G_END_DECLS
