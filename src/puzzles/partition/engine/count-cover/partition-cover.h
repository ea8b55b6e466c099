/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-tiles.h"
#include "puzzles/partition/engine/count/partition-count.h"
#include "puzzles/partition/engine/count/partition-list.h"

G_BEGIN_DECLS

/* Exact cover by tiles, with a cache of what is known about the cells that are left. It is the
 * method for grids whose digits leave few valid groups. */
PartitionOutcome partition_cover_list (const PartitionTiles *tiles,
                                       TsrBudget *budget,
                                       PartitionVisitFunc visit,
                                       gpointer user_data);
/* When stopped, it leaves a lower bound in @count. */
PartitionOutcome partition_cover_count (const PartitionTiles *tiles,
                                        TsrBudget *budget,
                                        PartitionBoundFunc on_bound,
                                        gpointer user_data,
                                        mpz_t count);

G_END_DECLS
