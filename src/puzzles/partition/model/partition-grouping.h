/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-grid.h"
#include "render/tsr-palette.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 name; /* its label as it was given */
  guint32 first_cell;
  guint32 middle_cell; /* the nearest to its centre */
  guint32 size;
  guint32 sum;
  TsrHue hue; /* unlike that of any neighbour */
} PartitionGroup;

/* Labels, with all that a picture of them needs. It takes time in step with the cells, so a worker
 * makes it once and no frame has to. */
typedef struct
{
  guint n_groups;
  PartitionGroup *groups; /* by first appearance */
  guint32 *labels;        /* each cell's index into them, or PARTITION_NO_GROUP */
} PartitionGrouping;

/* @labels need not be a solution: any numbers will do, and PARTITION_NO_GROUP for a free cell. */
PartitionGrouping *partition_grouping_new (const PartitionGrid *grid, const guint32 *labels);
void partition_grouping_free (PartitionGrouping *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGrouping, partition_grouping_free)

G_END_DECLS
