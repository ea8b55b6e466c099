/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-job.h"

G_BEGIN_DECLS

/* Draws first groups for a local search: each is connected, and near its size and sum. */
typedef struct
{
  PartitionJob *job;
  guint32 *cells;
  guint32 *spare;
  struct _PartitionLine *lines[2]; /* the rows, and the columns */
  struct _PartitionPatch *largest; /* for each group */
  guint32 *labels;
  double caution;
} PartitionLayout;

void partition_layout_init (PartitionLayout *self, PartitionJob *job);

/* Fills @labels, by site, unless the budget stops. With more @caution, it prefers an even sum to
 * a short border. */
gboolean partition_layout_draw (PartitionLayout *self, double caution, guint32 *labels);

G_END_DECLS
