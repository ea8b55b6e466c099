/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grouping.h"
#include "puzzles/partition/model/partition-regions.h"

G_BEGIN_DECLS

/* Marks, with all that a picture of them needs. */
typedef struct
{
  guint n_cells;
  guint8 *marks;
  PartitionRegions *regions;
  PartitionGrouping *grouping; /* the regions that have a colour: all but lone, open cells */
  guint32 *outlines;           /* labels that differ only round finished regions */
} PartitionPainting;

/* @marks are copied. Regions keep the colours that they had in @previous, which can be NULL. */
PartitionPainting *partition_painting_new (const PartitionGrid *grid,
                                           const guint8 *marks,
                                           const PartitionPainting *previous);
void partition_painting_free (PartitionPainting *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionPainting, partition_painting_free)

G_END_DECLS
