/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-count.h"

G_BEGIN_DECLS

/* Counts cell by cell, with one number for each state of partition-border.h. It is the method for
 * narrow grids whose digits vary little, whatever the size of the groups. */

gboolean partition_frontier_fits (const PartitionGrid *grid);
/* @grid must fit. With over @max_states at once, it stops @budget as if memory had run out. */
PartitionOutcome partition_frontier_count (const PartitionGrid *grid,
                                           TsrBudget *budget,
                                           gsize max_states,
                                           mpz_t count);

G_END_DECLS
