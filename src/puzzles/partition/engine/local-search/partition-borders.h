/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-layout.h"

G_BEGIN_DECLS

/* A ring has one bit for each of the eight sites around a cell, clockwise from the one above. */
#define PARTITION_RING_SIDES 0x55
#define PARTITION_N_THRESHOLDS 512

typedef struct
{
  guint8 own;   /* the ring of cells in the same group */
  guint8 holes; /* the ring of holes */
} PartitionRings;

/* By how much a group is too large, or what is to be moved. */
typedef struct
{
  gint32 size;
  gint32 sum;
} PartitionLoad;

/* Connected groups that cover a field, and the cells that can cross from one to another. */
typedef struct
{
  PartitionJob *job;
  PartitionLayout layout;
  guint32 *labels;
  PartitionLoad *errors; /* for each group */
  guint n_wrong;
  float mean;  /* of the digits */
  float scale; /* one over their standard deviation */
  float thresholds[PARTITION_N_THRESHOLDS];
  guint8 sides[PARTITION_RING_SIDES + 1][12]; /* by ring: each of its sides equally often */

  PartitionRings *rings; /* for each site */
  guint32 offsets[8];
  guint8 is_loose[256]; /* by ring: the sides in it stay joined without the centre */

  guint capacity;     /* of the list of one group */
  guint32 *movable;   /* for each group, its cells that touch another group and may be loose */
  guint32 *n_movable; /* for each group */
  guint32 *positions; /* for each site, its place in that list from 1, or 0 */
  guint8 *marks;      /* for each site, 0 between uses */
} PartitionBorders;

/* The labels are those of @job. */
void partition_borders_init (PartitionBorders *self, PartitionJob *job);
/* Starts again from a new layout, unless the budget stops. */
gboolean partition_borders_reset (PartitionBorders *self, double caution);

void partition_borders_move (PartitionBorders *self, guint32 site, guint32 group);

static inline gboolean
partition_load_is_zero (PartitionLoad load)
{
  return (load.size | load.sum) == 0;
}

static inline const guint32 *
partition_borders_get_movable (const PartitionBorders *self, guint32 group)
{
  return self->movable + (gsize) group * self->capacity;
}

/* The sides of @site that touch another group. */
static inline guint
partition_borders_get_foreign (const PartitionBorders *self, guint32 site)
{
  return ~(self->rings[site].own | self->rings[site].holes) & PARTITION_RING_SIDES;
}

/* A cell of another group beside the movable @site, chosen by 16 random @bits. */
static inline guint32
partition_borders_pick_foreign (const PartitionBorders *self, guint32 site, guint16 bits)
{
  return site +
         self->offsets[self->sides[partition_borders_get_foreign (self, site)][bits * 12 >> 16]];
}

static inline int
partition_borders_count_contacts (const PartitionBorders *self, guint32 site, guint32 group)
{
  const guint32 *labels = self->labels;

  return (labels[site + self->offsets[0]] == group) + (labels[site - 1] == group) +
         (labels[site + 1] == group) + (labels[site + self->offsets[4]] == group);
}

/* How much longer the borders get if the movable @site joins @group. */
static inline int
partition_borders_count_growth (const PartitionBorders *self, guint32 site, guint32 group)
{
  /* The product adds up the four bits of the sides, of which at most three are set. */
  const int own = (self->rings[site].own & PARTITION_RING_SIDES) * PARTITION_RING_SIDES >> 6 & 3;

  return own - partition_borders_count_contacts (self, site, group);
}

/* The error in the sum that the error in the size does not explain, in standard deviations. */
static inline float
partition_borders_get_surplus (const PartitionBorders *self, PartitionLoad load)
{
  return ((float) load.sum - self->mean * (float) load.size) * self->scale;
}

/* The largest rise in cost that Metropolis's rule accepts this time, by some random @bits. */
static inline float
partition_borders_get_threshold (const PartitionBorders *self, guint64 bits)
{
  return self->thresholds[bits % PARTITION_N_THRESHOLDS];
}

/* Whether its group plainly stays connected without @site. */
static inline gboolean
partition_borders_is_loose (const PartitionBorders *self, guint32 site)
{
  return self->is_loose[self->rings[site].own];
}

G_END_DECLS
