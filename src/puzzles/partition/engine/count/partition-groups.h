/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* Finds the valid groups of a grid: its connected sets of cells with the target's size and sum.
 * Each is visited once, always in the same order. One thread at a time can use it. */
typedef struct _PartitionGroups PartitionGroups;

/* @cells are in no order, except that the cell that the group was grown from comes first, and
 * last only for the call. Returns whether to go on. */
typedef gboolean (*PartitionGroupFunc) (const guint32 *cells, guint size, gpointer user_data);

/* The cells of @grid and @budget must outlive it. A unit of work is one set of cells tried, which
 * takes a few nanoseconds. NULL if @budget refuses the memory, which does not stop it. */
PartitionGroups *
partition_groups_new (const PartitionGrid *grid, PartitionTarget target, TsrBudget *budget);
void partition_groups_free (PartitionGroups *self);

/* Keeps later visits to the cells for which @allowed is not 0; NULL allows all. The array is not
 * copied, and can change between visits. */
void partition_groups_set_allowed (PartitionGroups *self, const guint8 *allowed);

/* Each of these returns TRUE if it visited all, and FALSE if @func or the budget stopped it. */

/* All groups, each grown from its first cell in reading order, and sorted by that cell. */
gboolean
partition_groups_visit_all (PartitionGroups *self, PartitionGroupFunc func, gpointer user_data);
/* The groups whose first cell in reading order is @cell. */
gboolean partition_groups_visit_from (PartitionGroups *self,
                                      guint cell,
                                      PartitionGroupFunc func,
                                      gpointer user_data);
/* The groups that hold @cell. */
gboolean partition_groups_visit_around (PartitionGroups *self,
                                        guint cell,
                                        PartitionGroupFunc func,
                                        gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGroups, partition_groups_free)

G_END_DECLS
