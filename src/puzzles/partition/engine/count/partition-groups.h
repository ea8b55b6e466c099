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

/* Each is grown from its first cell in reading order, and they come sorted by that cell. FALSE if
 * @func or the budget stopped it. */
gboolean
partition_groups_visit_all (PartitionGroups *self, PartitionGroupFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGroups, partition_groups_free)

G_END_DECLS
