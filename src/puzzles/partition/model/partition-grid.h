/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PARTITION_HOLE 0xff
#define PARTITION_MAX_SIDE 4096
#define PARTITION_MAX_CELLS (2048 * 2048)

/* A solution is an array of labels, one for each cell in reading order. Groups are numbered from
 * 0 by first appearance, and a hole has this. */
#define PARTITION_NO_GROUP G_MAXUINT32

/* The question itself. It does not own its cells. */
typedef struct
{
  guint rows;
  guint columns;
  guint groups;
  const guint8 *cells; /* in reading order: 0 to 9, or PARTITION_HOLE */
} PartitionGrid;

typedef enum
{
  PARTITION_SOLVED,
  PARTITION_NONE,    /* proved */
  PARTITION_STOPPED, /* the budget has stopped, and says why */
} PartitionOutcome;

typedef struct
{
  guint size;
  guint sum;
} PartitionTarget;

static inline guint
partition_grid_count_cells (const PartitionGrid *self)
{
  return self->rows * self->columns;
}

/* The size and sum of each group; FALSE if the cells or the total do not divide evenly. */
gboolean partition_grid_get_target (const PartitionGrid *self, PartitionTarget *target);
/* The cells that share a side with @cell, holes left out. Returns how many. */
guint partition_grid_get_neighbors (const PartitionGrid *self, guint cell, guint neighbors[4]);
/* Renumbers any labels below `groups` by first appearance. */
void partition_grid_normalize_labels (const PartitionGrid *self, guint32 *labels);

/* Its cells, with a zero for each digit. */
guint8 *partition_grid_dup_outline (const PartitionGrid *self);

G_END_DECLS
