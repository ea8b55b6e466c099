/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-patch.h"

G_BEGIN_DECLS

typedef struct
{
  PartitionRegions *regions;
  PartitionPatch patch;
  struct _PartitionCutGraph *graph;
} PartitionRecut;

void partition_recut_init (PartitionRecut *self, PartitionRegions *regions);

/* Lists ways to cut @pair into two connected groups again, and takes a cheap one. Unlike a walk,
 * it moves whole branches, and so gets past holes, marks and groups that are one cell wide. */
void partition_recut_run (PartitionRecut *self, const PartitionPair *pair);

G_END_DECLS
