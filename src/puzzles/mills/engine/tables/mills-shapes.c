/* SPDX-License-Identifier: MIT */

#include "mills-shapes.h"

#define NO_SHAPE G_MAXUINT32

guint
mills_choose (guint n, guint k)
{
  guint64 count = k <= n;

  for (guint i = 0; i < k && count > 0; i++)
    count = count * (n - i) / (i + 1);

  return count;
}

/* The two rings of the small board are not the two that the other symmetries swap. */
static guint
count_symmetries (const MillsBoard *board)
{
  return board->n_points == MILLS_N_POINTS ? MILLS_N_SYMMETRIES : MILLS_SWAP;
}

/* By Burnside's lemma: the mean number of sets that a symmetry leaves as they are. */
guint
mills_shapes_count (const MillsBoard *board, guint n_men)
{
  guint total = 0;

  for (guint symmetry = 0; symmetry < count_symmetries (board); symmetry++)
    {
      guint n_fixed[MILLS_STANDARD_MEN + 1] = { 1 };

      for (MillsSet unseen = mills_board_get_points (board); unseen != 0;)
        {
          guint length = 0;

          for (MillsSet point = unseen & -unseen; (unseen & point) != 0; length++)
            {
              unseen ^= point;
              point = mills_symmetry_apply (symmetry, point);
            }
          for (guint size = n_men; size >= MAX (length, 1); size--)
            n_fixed[size] += n_fixed[size - length];
        }
      total += n_fixed[n_men];
    }

  return total / count_symmetries (board);
}

/* What @men add to the rank of a set that has @n_before men on lower points. */
static guint32
get_partial_rank (const MillsShapes *self, MillsSet men, guint n_before)
{
  guint32 rank = 0;

  while (men != 0)
    rank += self->binomials[++n_before][mills_bits_pop (&men)];

  return rank;
}

static void
fill_ranks (MillsShapes *self)
{
  for (guint k = 0; k <= MILLS_STANDARD_MEN; k++)
    for (guint n = 0; n <= MILLS_N_POINTS; n++)
      self->binomials[k][n] = mills_choose (n, k);

  for (MillsSet half = 0; half < MILLS_HALF_BOARD_SETS; half++)
    {
      const guint count = mills_bits_count (half);

      if (count <= self->n_men)
        {
          self->low_ranks[half] = get_partial_rank (self, half, 0);
          self->high_ranks[half] =
              get_partial_rank (self, half * MILLS_HALF_BOARD_SETS, self->n_men - count);
        }
    }
}

static void
add_shape (MillsShapes *self, const MillsBoard *board, MillsSet men)
{
  MillsShape *shape = &self->shapes[self->n_shapes];

  shape->men = men;
  for (guint symmetry = 0; symmetry < count_symmetries (board); symmetry++)
    {
      const MillsSet image = mills_symmetry_apply (symmetry, men);
      guint32 *found = &self->by_rank[mills_shapes_rank (self, image)];

      if (*found == NO_SHAPE)
        *found = self->n_shapes * MILLS_N_SYMMETRIES + mills_symmetry_invert (symmetry);
      if (image == men)
        shape->symmetries |= 1U << symmetry;
    }

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    shape->gaps[point] = mills_bits_count (~men & (MILLS_BIT (point) - 1));
  self->n_shapes++;
}

/* The next larger number with as many bits set. */
static MillsSet
get_next_set (MillsSet men)
{
  const MillsSet carried = men + (men & -men);

  return carried | ((men ^ carried) >> 2 >> __builtin_ctz (men));
}

static MillsShapes *
shapes_new (const MillsBoard *board, guint n_men)
{
  MillsShapes *self = g_new0 (MillsShapes, 1);
  const guint n_sets = mills_choose (board->n_points, n_men);

  self->n_men = n_men;
  self->shapes = g_new0 (MillsShape, mills_shapes_count (board, n_men));
  self->sets = g_new (MillsSet, n_sets);
  self->by_rank = g_new (guint32, n_sets);
  memset (self->by_rank, 0xff, n_sets * sizeof *self->by_rank);
  fill_ranks (self);

  for (guint rank = 0; rank < n_sets; rank++)
    {
      self->sets[rank] = rank == 0 ? MILLS_BIT (n_men) - 1 : get_next_set (self->sets[rank - 1]);
      if (self->by_rank[rank] == NO_SHAPE)
        add_shape (self, board, self->sets[rank]);
    }

  return self;
}

const MillsShapes *
mills_shapes_get (const MillsBoard *board, guint n_men)
{
  static MillsShapes *made[2][MILLS_STANDARD_MEN + 1];
  MillsShapes **shapes = &made[board->n_points == MILLS_N_POINTS][n_men];

  if (g_once_init_enter (shapes))
    g_once_init_leave (shapes, shapes_new (board, n_men));

  return *shapes;
}
