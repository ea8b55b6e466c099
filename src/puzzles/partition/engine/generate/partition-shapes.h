/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

#define PARTITION_MAX_SET_SIDE 12
#define PARTITION_MAX_SET_CELLS (PARTITION_MAX_SET_SIDE * PARTITION_MAX_SET_SIDE)
#define PARTITION_MAX_SET_SIZE 9

/* Every connected set of one size in a full grid, whatever its digits. */
typedef struct
{
  guint size;
  guint n_shapes;
  guint8 *cells; /* those of one shape after another */
  guint n_words;
  guint64 *holders; /* for each cell, a bit set of `n_words` with the shapes that hold it */
} PartitionShapes;

/* NULL if @budget stops. */
PartitionShapes *partition_shapes_new (guint rows, guint columns, guint size, TsrBudget *budget);
void partition_shapes_free (PartitionShapes *self);

static inline const guint8 *
partition_shapes_get (const PartitionShapes *self, guint shape)
{
  return &self->cells[(gsize) shape * self->size];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionShapes, partition_shapes_free)

G_END_DECLS
