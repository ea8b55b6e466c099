/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-marks.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_REGION_OPEN,
  PARTITION_REGION_FINISHED,
  PARTITION_REGION_BROKEN,
} PartitionRegionStatus;

/* Cells that the marks put in one group: they are joined, or walled in with no room to spare. */
typedef struct
{
  guint first; /* its first cell in reading order */
  guint size;
  guint sum;
  PartitionRegionStatus status;
} PartitionRegion;

/* What a player sees in the marks. Every digit is in a region, if only by itself. */
typedef struct
{
  PartitionTarget target; /* zeros if the grid does not divide evenly */
  guint32 *of_cell;       /* PARTITION_NO_GROUP for a hole */
  PartitionRegion *items; /* in order of their first cells */
  guint n_items;
  guint n_finished;
  guint n_broken;
} PartitionRegions;

PartitionRegions *partition_regions_new (const PartitionGrid *grid, const guint8 *marks);
void partition_regions_free (PartitionRegions *self);

static inline const PartitionRegion *
partition_regions_at (const PartitionRegions *self, guint cell)
{
  return &self->items[self->of_cell[cell]];
}

/* If so, `of_cell` is a solution. */
static inline gboolean
partition_regions_are_solved (const PartitionRegions *self)
{
  return self->n_items > 0 && self->n_finished == self->n_items;
}

/* Adds the marks that go without saying: joins inside a region, borders round a finished one. */
void
partition_regions_imply (const PartitionRegions *self, const PartitionGrid *grid, guint8 *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionRegions, partition_regions_free)

G_END_DECLS
