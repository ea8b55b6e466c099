/* SPDX-License-Identifier: MIT */

#include "mills-row.h"

#define PART_BITS 8
#define N_PARTS (MILLS_N_POINTS / PART_BITS)
#define PART_SETS (1U << PART_BITS)

/* Takes each bit of a set to a bit of another, a byte at a time. */
typedef struct
{
  guint32 parts[N_PARTS][PART_SETS];
} BitMap;

static void
bit_map_init (BitMap *self, const guint32 targets[MILLS_N_POINTS])
{
  for (guint part = 0; part < N_PARTS; part++)
    {
      guint32 *images = self->parts[part];

      images[0] = 0;
      for (guint bit = 0; bit < PART_BITS; bit++)
        for (guint lower = 0; lower < 1U << bit; lower++)
          images[1U << bit | lower] = images[lower] | targets[part * PART_BITS + bit];
    }
}

static inline guint32
bit_map_apply (const BitMap *self, guint32 set)
{
  return self->parts[0][set % PART_SETS] | self->parts[1][(set >> PART_BITS) % PART_SETS] |
         self->parts[2][set >> 2 * PART_BITS];
}

MillsRow *
mills_row_new (gsize n_columns)
{
  MillsRow *self = g_new0 (MillsRow, 1);

  self->removals = g_new0 (MillsEntry, n_columns);
  /* Lists are written one ahead of their length, to spare a branch. */
  self->masks = g_new0 (guint32, n_columns + 1);
  self->men = g_new0 (MillsSet, n_columns);
  return self;
}

void
mills_row_free (MillsRow *self)
{
  g_free (self->removals);
  g_free (self->masks);
  g_free (self->men);
  g_free (self);
}

void
mills_row_select (MillsRow *self, const MillsShapes *waiting, guint index)
{
  const MillsShape *shape = &waiting->shapes[index];

  self->index = index;
  self->waiting = shape->men;
  for (guint symmetry = 0; symmetry < MILLS_N_SYMMETRIES; symmetry++)
    self->images[symmetry] = mills_symmetry_apply (symmetry, shape->men);

  for (MillsSet empty = MILLS_ALL_POINTS ^ shape->men; empty != 0;)
    {
      const guint point = mills_bits_pop (&empty);

      self->mask_bits[point] = MILLS_BIT (shape->gaps[point]);
      self->points[shape->gaps[point]] = MILLS_BIT (point);
    }
}

void
mills_row_list_men (MillsRow *self, const MillsShapes *sets, guint n_columns)
{
  BitMap to_points;

  bit_map_init (&to_points, self->points);
  for (guint column = 0; column < n_columns; column++)
    self->men[column] = bit_map_apply (&to_points, sets->sets[column]);
}

/* Improves the @n_open columns in `masks` by taking @victim, and drops those that are won at once.
 * Returns how many are left. */
static guint
try_victim (
    MillsRow *self, const MillsShapes *sets, guint n_open, const MillsTable *exits, guint victim)
{
  const MillsShapes *rows = exits->layout.rows;
  const guint32 found = mills_shapes_find (rows, self->waiting ^ MILLS_BIT (victim));
  const MillsShape *shape = &rows->shapes[found / MILLS_N_SYMMETRIES];
  const MillsEntry *entries = mills_table_get_row (exits, found / MILLS_N_SYMMETRIES);
  const MillsSet *men = self->men;
  MillsEntry *removals = self->removals;
  guint32 *open = self->masks;
  guint32 targets[MILLS_N_POINTS];
  guint n_left = 0;
  BitMap to_mask;

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    {
      const MillsSet image = mills_symmetry_apply (found % MILLS_N_SYMMETRIES, MILLS_BIT (point));

      targets[point] = MILLS_BIT (shape->gaps[__builtin_ctz (image)]);
    }
  bit_map_init (&to_mask, targets);

  for (guint i = 0; i < n_open; i++)
    {
      const guint column = open[i];
      const MillsEntry entry =
          entries[mills_shapes_rank (sets, bit_map_apply (&to_mask, men[column]))];

      removals[column] = MAX (removals[column], entry);
      open[n_left] = column;
      n_left += entry != MILLS_ENTRY_WIN (1);
    }

  return n_left;
}

void
mills_row_value_removals (MillsRow *self,
                          const MillsShapes *sets,
                          guint n_columns,
                          const MillsTable *exits)
{
  const MillsSet *men = self->men;
  guint32 *open = self->masks;
  guint n_open = 0;

  memset (self->removals, exits != NULL ? MILLS_ENTRY_LOSS (0) : MILLS_ENTRY_WIN (1), n_columns);
  if (exits == NULL)
    return;

  for (guint column = 0; column < n_columns; column++)
    {
      open[n_open] = column;
      n_open += (men[column] & mills_bits_closers (men[column])) != 0;
    }

  for (MillsSet victims = mills_bits_removable (self->waiting); victims != 0 && n_open > 0;)
    n_open = try_victim (self, sets, n_open, exits, mills_bits_pop (&victims));
}
