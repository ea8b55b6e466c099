/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/count/partition-groups.h"
#include "puzzles/partition/model/partition-regions.h"

G_BEGIN_DECLS

/* Finds the valid groups that keep a player's marks. It grows them a whole region at a time and
 * never across a border, so the more is marked, the larger the groups that it can list. */
typedef struct _PartitionGrower PartitionGrower;

/* @regions are those of @marks, with none broken. They must outlive it. */
PartitionGrower *partition_grower_new (const PartitionGrid *grid,
                                       const guint8 *marks,
                                       const PartitionRegions *regions);
void partition_grower_free (PartitionGrower *self);

/* Visits the groups that hold @region and no taken region. Returns whether it visited all.
 * While @func runs, the regions of its group count as taken, and it may start another visit. */
gboolean partition_grower_visit (PartitionGrower *self,
                                 guint region,
                                 TsrBudget *budget,
                                 PartitionGroupFunc func,
                                 gpointer user_data);

void partition_grower_take (PartitionGrower *self, guint region);
gboolean partition_grower_is_taken (const PartitionGrower *self, guint region);
/* Whether a border lies between @region and another that is not taken. */
gboolean partition_grower_has_border (const PartitionGrower *self, guint region);
/* Whether each area that is left has the size and the sum of a whole number of groups. */
gboolean partition_grower_rest_divides (const PartitionGrower *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGrower, partition_grower_free)

G_END_DECLS
