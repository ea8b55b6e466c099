/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* One connected piece of a grid, inside a frame of holes, so that every cell has all its eight
 * neighbours at fixed offsets. A site is a cell or a hole. */
typedef struct
{
  guint stride;
  guint n_sites;
  guint n_cells;
  guint groups;
  PartitionTarget target;
  guint digit_counts[10];
  guint lowest;
  guint highest;
  gboolean has_holes;   /* inside the frame */
  const guint8 *digits; /* for each site */
  const guint8 *marks;  /* for each site, the bits below; NULL if nothing is marked */
} PartitionField;

/* A solution keeps a site with, or apart from, the one on that @side of it. Both sites say so. */
#define PARTITION_FIELD_JOIN(side) (1U << (side))
#define PARTITION_FIELD_BORDER(side) (16U << (side))

/* Keeps a pointer to @digits, whose outermost sites must be holes. */
void partition_field_init (PartitionField *self,
                           const guint8 *digits,
                           guint stride,
                           guint n_sites,
                           PartitionTarget target);

/* Sets each of @marks, by site, to whether it is a hole. */
void partition_field_mark_holes (const PartitionField *self, guint8 *marks);

/* The site beside @site: @side 0 to 3 is above, left, right and below. */
static inline guint32
partition_field_step (const PartitionField *self, guint32 site, guint side)
{
  const guint32 offsets[4] = { -self->stride, -1U, 1, self->stride };

  return site + offsets[side];
}

/* Whether an area with so many @cells and this @sum could be a whole number of groups. */
static inline gboolean
partition_target_divides (PartitionTarget target, guint cells, guint sum)
{
  return cells % target.size == 0 && sum == cells / target.size * target.sum;
}

G_END_DECLS
