/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-marks.h"

G_BEGIN_DECLS

/* A piece of a grid, or all of it, inside a frame of holes, so that every cell has all its eight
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

/* The sides of @site that have a border mark, as bits. */
static inline guint
partition_field_get_borders (const PartitionField *self, guint32 site)
{
  return self->marks != NULL ? self->marks[site] / PARTITION_FIELD_BORDER (0) : 0;
}

/* Puts a join or a border into @marks, for @site and for the one on that @side of it. */
static inline void
partition_field_set_mark (
    const PartitionField *self, guint8 *marks, guint32 site, guint side, PartitionMark mark)
{
  const guint bit =
      mark == PARTITION_MARK_JOIN ? PARTITION_FIELD_JOIN (0) : PARTITION_FIELD_BORDER (0);

  marks[site] |= bit << side;
  marks[partition_field_step (self, site, side)] |= bit << (3 - side);
}

/* The shorter side, without the frame. */
static inline guint
partition_field_get_width (const PartitionField *self)
{
  return MIN (self->stride, self->n_sites / self->stride) - 2;
}

/* The site at a @step of a sweep, which goes line by line along the shorter side, so that the
 * border between the cells behind and ahead is short. Past the end it is 0, a hole. */
static inline guint32
partition_field_sweep (const PartitionField *self, guint step)
{
  const guint width = partition_field_get_width (self);
  const guint line = step / width + 1;
  const guint position = step % width + 1;

  if (line + 1 >= self->n_sites / (width + 2))
    return 0;
  return width + 2 == self->stride ? line * self->stride + position
                                   : position * self->stride + line;
}

/* Whether an area with so many @cells and this @sum could be a whole number of groups. */
static inline gboolean
partition_target_divides (PartitionTarget target, guint cells, guint sum)
{
  return cells % target.size == 0 && sum == cells / target.size * target.sum;
}

G_END_DECLS
