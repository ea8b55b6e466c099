/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-pair.h"

G_BEGIN_DECLS

/* A set of cells of a patch is one word. So many cells have at most 50 faces between them. */
#define PARTITION_PATCH_CELLS 64

/* The cells of a pair that lie nearest to its contact, as a plane graph with a spanning tree. Cell
 * 0 is the root, in the first group, and cell 1 is the root of all cells of the second. */
typedef struct
{
  guint8 *places; /* for each site, its cell from 1; all 0 between uses */
  guint n_cells;
  guint32 sites[PARTITION_PATCH_CELLS + 1];
  guint8 parents[PARTITION_PATCH_CELLS + 1];
  guint64 subtrees[PARTITION_PATCH_CELLS];
  gint32 loads[PARTITION_PATCH_CELLS]; /* of the subtrees: the size, plus 256 times the sum */
  guint64 pinned; /* these touch the rest of the pair, which may hang on them */

  /* An arc is 4 times a cell plus a side, and leads to the neighbour there. */
  guint8 heads[4 * PARTITION_PATCH_CELLS];
  guint8 faces[4 * PARTITION_PATCH_CELLS]; /* on its left */
  guint8 arcs[4 * PARTITION_PATCH_CELLS];  /* face by face, in order round each */
  guint8 first_arcs[PARTITION_PATCH_CELLS];
  guint n_faces;
  guint outside; /* the face with the most arcs */
} PartitionPatch;

void partition_patch_init (PartitionPatch *self, PartitionJob *job);
void partition_patch_gather (PartitionPatch *self,
                             const PartitionRegions *regions,
                             const PartitionPair *pair);

/* The face on the right of @arc. */
static inline guint
partition_patch_get_opposite (const PartitionPatch *self, guint arc)
{
  return self->faces[4 * self->heads[arc] + (arc % 4 ^ 2)];
}

G_END_DECLS
