/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-shapes.h"

G_BEGIN_DECLS

/* A join of a planted solution, as deduced from one of its cells. A shape is "in its way" if it
 * holds that cell but not the other, and no earlier join has ruled it out. */
typedef struct
{
  guint8 from, to;
} PartitionPlannedJoin;

/* An order in which a player could try to deduce the joins, with easy deductions only. */
typedef struct
{
  PartitionPlannedJoin steps[PARTITION_MAX_SET_CELLS];
  guint n_steps;
  guint
      cost; /* how many valid groups are in the way; the puzzle is easy if, and only if, none is */
} PartitionPlan;

/* Always goes on with the step that has the fewest of the @valid shapes (guint) in its way. */
void partition_plan_make (PartitionPlan *self,
                          const PartitionGrid *grid,
                          const guint32 *labels,
                          const PartitionShapes *shapes,
                          const GArray *valid);
/* All the shapes (guint) that are in its way, whatever their sums. */
GArray *partition_plan_list_obstacles (const PartitionPlan *self, const PartitionShapes *shapes);

G_END_DECLS
