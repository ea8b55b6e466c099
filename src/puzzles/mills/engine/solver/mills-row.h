/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table.h"

G_BEGIN_DECLS

/* The solver works on one shape of the waiting side at a time, with every way for the mover to
 * stand beside it. All of the mover's steps and placings then stay within one row of the next
 * table, which fits in the processor's cache.
 *
 * A mask is a set of the mover's men that counts only the points that the shape leaves empty, and
 * its rank is its column. */
typedef struct
{
  guint index;
  MillsSet waiting;
  MillsSet images[MILLS_N_SYMMETRIES];
  guint32 mask_bits[MILLS_N_POINTS]; /* for each empty point */
  MillsSet points[MILLS_N_POINTS];   /* for each bit of a mask */

  /* Room for an item for each column. */
  MillsEntry *removals;
  guint32 *masks;
  MillsSet *men; /* by column, once mills_row_list_men() has run */
} MillsRow;

/* For up to @n_columns. */
MillsRow *mills_row_new (gsize n_columns);
void mills_row_free (MillsRow *self);
void mills_row_select (MillsRow *self, const MillsShapes *waiting, guint index);

/* Fills `men` with the mover's sets of @sets. */
void mills_row_list_men (MillsRow *self, const MillsShapes *sets, guint n_columns);

/* For each of the columns just listed in which the mover has a mill, sets `removals` to what his
 * best removal is worth. @exits is the table that it leads to, or NULL if it ends the game. */
void mills_row_value_removals (MillsRow *self,
                               const MillsShapes *sets,
                               guint n_columns,
                               const MillsTable *exits);

/* Writes @entry for the mover's @men into his own @table, and returns the row there. A symmetric
 * shape has several columns for one position, and writing to all keeps reading simple. */
static inline guint
mills_row_store (const MillsRow *self, const MillsTable *table, MillsSet men, MillsEntry entry)
{
  const MillsShapes *rows = table->layout.rows;
  const guint32 found = mills_shapes_find (rows, men);
  const MillsShape *shape = &rows->shapes[found / MILLS_N_SYMMETRIES];
  const MillsSet waiting = self->images[found % MILLS_N_SYMMETRIES];
  MillsEntry *entries = mills_table_get_row (table, found / MILLS_N_SYMMETRIES);

  /* Threads that meet on an entry write the same value. */
  __atomic_store_n (&entries[mills_shapes_rank_beside (rows, shape, waiting)], entry,
                    __ATOMIC_RELAXED);
  for (MillsSet others = shape->symmetries ^ 1; others != 0;)
    {
      const MillsSet image = mills_symmetry_apply (mills_bits_pop (&others), waiting);

      __atomic_store_n (&entries[mills_shapes_rank_beside (rows, shape, image)], entry,
                        __ATOMIC_RELAXED);
    }

  return found / MILLS_N_SYMMETRIES;
}

static inline MillsSet
mills_row_get_men (const MillsRow *self, guint32 mask)
{
  MillsSet men = 0;

  while (mask != 0)
    men |= self->points[mills_bits_pop (&mask)];

  return men;
}

G_END_DECLS
