/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-tiles.h"

G_BEGIN_DECLS

/* Turns a stack of tiles into a solution's labels. Solutions that follow each other share most of
 * their tiles, so it rewrites only those that are new or have moved in the order of appearance. */
typedef struct _PartitionLabeller PartitionLabeller;

PartitionLabeller *partition_labeller_new (const PartitionTiles *tiles);
void partition_labeller_free (PartitionLabeller *self);

/* @stack has a tile for each group, of which the first @n_kept are as in the last call. */
const guint32 *
partition_labeller_update (PartitionLabeller *self, const guint64 *const *stack, guint n_kept);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionLabeller, partition_labeller_free)

G_END_DECLS
