/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-border.h"
#include "puzzles/partition/engine/partition-engine.h"

G_BEGIN_DECLS

/* Counts cell by cell, with one number for each state of partition-border.h. It is the method for
 * narrow grids with equal digits or very few groups. */

gboolean partition_frontier_fits (const PartitionField *field);
/* @field must fit, and have no more groups than @rules allow. */
PartitionOutcome partition_frontier_count (const PartitionField *field,
                                           const PartitionBorderRules *rules,
                                           TsrBudget *budget,
                                           mpz_t count);

G_END_DECLS
