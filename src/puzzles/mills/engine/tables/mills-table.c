/* SPDX-License-Identifier: MIT */

#include "mills-table.h"

#define NO_SHAPE G_MAXUINT32

static void
fill_binomials (MillsShapes *self)
{
  for (guint n = 0; n <= MILLS_N_POINTS; n++)
    {
      self->binomials[0][n] = 1;
      for (guint k = 1; k <= MILLS_TABLE_MAX_SIDE && n > 0; k++)
        self->binomials[k][n] = self->binomials[k][n - 1] + self->binomials[k - 1][n - 1];
    }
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
fill_ranks (MillsShapes *self, guint n_men)
{
  for (MillsSet half = 0; half < MILLS_HALF_BOARD_SETS; half++)
    {
      guint count = mills_bits_count (half);

      if (count <= n_men)
        {
          self->low_ranks[half] = get_partial_rank (self, half, 0);
          self->high_ranks[half] =
              get_partial_rank (self, half * MILLS_HALF_BOARD_SETS, n_men - count);
        }
    }
}

static MillsShape
claim_images (MillsShapes *self, MillsSet men, guint row)
{
  MillsShape shape = { .men = men };

  for (guint symmetry = 0; symmetry < MILLS_N_SYMMETRIES; symmetry++)
    {
      MillsSet image = (MillsSet) mills_symmetry_apply (symmetry, men);
      guint32 *found = &self->by_rank[get_partial_rank (self, image, 0)];

      if (*found == NO_SHAPE)
        *found = row * MILLS_N_SYMMETRIES + mills_symmetry_invert (symmetry);
      if (image == men)
        shape.symmetries |= 1U << symmetry;
    }

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    shape.gaps[point] = mills_bits_count (~men & (MILLS_BIT (point) - 1));

  return shape;
}

static MillsShapes *
shapes_new (guint n_men)
{
  MillsShapes *self = g_new0 (MillsShapes, 1);
  GArray *shapes = g_array_new (FALSE, FALSE, sizeof (MillsShape));
  MillsSet men = MILLS_BIT (n_men) - 1;
  guint n_sets;

  fill_binomials (self);
  fill_ranks (self, n_men);
  n_sets = self->binomials[n_men][MILLS_N_POINTS];
  self->by_rank = g_new (guint32, n_sets);
  memset (self->by_rank, 0xff, n_sets * sizeof *self->by_rank);

  for (guint rank = 0; rank < n_sets; rank++, men = mills_set_get_next (men))
    if (self->by_rank[rank] == NO_SHAPE)
      {
        MillsShape shape = claim_images (self, men, shapes->len);

        g_array_append_val (shapes, shape);
      }

  self->n_shapes = shapes->len;
  self->shapes = (gpointer) g_array_free (shapes, FALSE);
  return self;
}

MillsTable *
mills_table_new (guint n_own, guint n_other)
{
  MillsTable *self = g_new0 (MillsTable, 1);
  guint n_larger = MAX (n_own, n_other);

  self->n_own = n_own;
  self->n_other = n_other;
  self->shapes = shapes_new (n_larger);
  self->row_size = self->shapes->binomials[MIN (n_own, n_other)][MILLS_N_POINTS - n_larger];
  self->size = (gsize) self->shapes->n_shapes * self->row_size;
  self->entries = g_malloc0 (self->size);
  return self;
}

void
mills_table_free (MillsTable *self)
{
  g_free (self->shapes->shapes);
  g_free (self->shapes->by_rank);
  g_free (self->shapes);
  g_free (self->entries);
  g_free (self);
}
