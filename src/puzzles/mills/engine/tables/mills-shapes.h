/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/engine/mills-symmetry.h"

G_BEGIN_DECLS

#define MILLS_HALF_BOARD_SETS (1 << (MILLS_N_POINTS / 2))

/* One way for some men to stand, which serves for all of its images. */
typedef struct
{
  MillsSet men;
  guint32 symmetries;          /* a bit for each that leaves the men where they are */
  guint8 gaps[MILLS_N_POINTS]; /* for each point, how many before it are empty */
} MillsShape;

/* All the sets of one number of points. A set's rank is its place among them in rising order. */
typedef struct
{
  guint n_men;
  guint n_shapes;
  MillsShape *shapes;
  MillsSet *sets;   /* by rank */
  guint32 *by_rank; /* the shape, times MILLS_N_SYMMETRIES, plus the symmetry that leads to it */
  /* A rank is the sum of a part for each half of the board. */
  guint32 low_ranks[MILLS_HALF_BOARD_SETS];
  guint32 high_ranks[MILLS_HALF_BOARD_SETS];
  guint32 binomials[MILLS_STANDARD_MEN + 1][MILLS_N_POINTS + 1]; /* [k][n] is n choose k */
} MillsShapes;

/* They are made when first asked for, and kept. */
const MillsShapes *mills_shapes_get (const MillsBoard *board, guint n_men);
/* How many shapes that would give, without making them. */
guint mills_shapes_count (const MillsBoard *board, guint n_men);
guint mills_choose (guint n, guint k);

static inline guint32
mills_shapes_rank (const MillsShapes *self, MillsSet men)
{
  return self->low_ranks[men % MILLS_HALF_BOARD_SETS] +
         self->high_ranks[men / MILLS_HALF_BOARD_SETS];
}

/* The shape of @men, times MILLS_N_SYMMETRIES, plus the symmetry that leads to it. */
static inline guint32
mills_shapes_find (const MillsShapes *self, MillsSet men)
{
  return self->by_rank[mills_shapes_rank (self, men)];
}

/* The rank of @others when only the points that @shape leaves empty are counted. */
static inline guint32
mills_shapes_rank_beside (const MillsShapes *self, const MillsShape *shape, MillsSet others)
{
  guint32 rank = 0;

  for (guint i = 1; others != 0; i++)
    rank += self->binomials[i][shape->gaps[mills_bits_pop (&others)]];

  return rank;
}

G_END_DECLS
