/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-regions.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_LAYOUT_BLOCKS,
  PARTITION_LAYOUT_STRIPES,
  PARTITION_LAYOUT_FAN,
} PartitionLayoutStyle;

/* Draws first groups for a local search: each is connected, and near its size and sum. */
typedef struct
{
  PartitionRegions *regions;
  guint32 *cells;
  guint32 *spare;
  PartitionLoad *lines[2]; /* the rows, and the columns */
  double caution;
} PartitionLayout;

void partition_layout_init (PartitionLayout *self, PartitionRegions *regions);

/* Replaces the groups, unless the budget stops. */
gboolean partition_layout_draw (PartitionLayout *self, PartitionLayoutStyle style);

G_END_DECLS
