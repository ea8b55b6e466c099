/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

#define PARTITION_MAX_FIXES 3
#define PARTITION_MAX_CHANGES 8

typedef struct
{
  guint cell;
  guint8 digit;
} PartitionChange;

/* A few digits to change, so that a grid has a solution, or only one. */
typedef struct
{
  PartitionChange changes[PARTITION_MAX_CHANGES]; /* in reading order */
  guint n_changes;
  gboolean unique;   /* proved */
  guint32 *solution; /* of the changed grid */
} PartitionFix;

/* Returns an array of PartitionFix, the best first, with what it has found when @budget stops.
 * With a @solution of @grid, all make it unique. With NULL, for a grid that has none, some may
 * only make it solvable. */
GArray *
partition_find_fixes (const PartitionGrid *grid, const guint32 *solution, TsrBudget *budget);

/* The cells of @grid after the changes. */
guint8 *partition_fix_apply (const PartitionFix *self, const PartitionGrid *grid);

G_END_DECLS
