/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-tables.h"
#include "puzzles/mills/engine/mills-node.h"
#include "puzzles/mills/engine/mills-symmetry.h"

G_BEGIN_DECLS

#define MILLS_TABLE_MAX_SIDE (MILLS_TABLES_MAX_MEN - MILLS_MIN_MEN)
#define MILLS_HALF_BOARD_SETS (1 << (MILLS_N_POINTS / 2))

/* A draw, or one more than the plies to the end. The side to move wins if those plies are odd. */
typedef guint8 MillsEntry;

#define MILLS_ENTRY_DRAW 0

static inline MillsEntry
mills_entry_from_plies (guint plies)
{
  return (MillsEntry) (plies + 1);
}

static inline guint
mills_entry_get_plies (MillsEntry entry)
{
  return entry - 1U;
}

static inline gboolean
mills_entry_is_win (MillsEntry entry)
{
  return entry != MILLS_ENTRY_DRAW && entry % 2 == 0;
}

static inline gboolean
mills_entry_is_loss (MillsEntry entry)
{
  return entry % 2 == 1;
}

/* One way for some men to stand, which serves for all of its images. */
typedef struct
{
  MillsSet men;
  guint16 symmetries;          /* a bit for each that leaves the men where they are */
  guint8 gaps[MILLS_N_POINTS]; /* for each point, how many before it are empty */
} MillsShape;

/* All the shapes of one number of men. */
typedef struct
{
  guint n_shapes;
  MillsShape *shapes;
  /* A set's rank among those of its size is the sum of a part for each half of the board. */
  guint32 low_ranks[MILLS_HALF_BOARD_SETS];
  guint32 high_ranks[MILLS_HALF_BOARD_SETS];
  guint32 *by_rank; /* the shape, times MILLS_N_SYMMETRIES, plus the symmetry that leads to it */
  guint32 binomials[MILLS_TABLE_MAX_SIDE + 1][MILLS_N_POINTS + 1]; /* [k][n] is n choose k */
} MillsShapes;

/* The results of all positions with so many men a side and none in hand. It has a row for each
 * shape of the larger side (the mover, if they are level), and in it an entry for each way that the
 * smaller side can stand on the remaining points. */
typedef struct
{
  guint n_own;
  guint n_other;
  MillsShapes *shapes;
  guint row_size;
  gsize size;
  MillsEntry *entries;
} MillsTable;

/* The tables that a search may use, by the men of the side to move and of the other. */
typedef struct
{
  const MillsTable *tables[MILLS_MAX_MEN + 1][MILLS_MAX_MEN + 1];
} MillsTableSet;

/* Every entry starts as a draw. */
MillsTable *mills_table_new (guint n_own, guint n_other);
void mills_table_free (MillsTable *self);

/* The next larger number with as many bits set, which is the set of the next rank. */
static inline MillsSet
mills_set_get_next (MillsSet men)
{
  MillsSet carried = men + (men & -men);

  return carried | ((men ^ carried) >> 2 >> __builtin_ctz (men));
}

/* The row of the larger side's @men, times MILLS_N_SYMMETRIES, plus the symmetry to apply. */
static inline guint32
mills_shapes_find (const MillsShapes *self, MillsSet men)
{
  return self->by_rank[self->low_ranks[men % MILLS_HALF_BOARD_SETS] +
                       self->high_ranks[men / MILLS_HALF_BOARD_SETS]];
}

/* The entry in @row for the smaller side's @men, which have been turned to fit its shape. */
static inline MillsEntry *
mills_table_locate_in_row (const MillsTable *self, guint row, MillsSet men)
{
  const MillsShape *shape = &self->shapes->shapes[row];
  gsize index = (gsize) row * self->row_size;

  for (guint i = 1; men != 0; i++)
    index += self->shapes->binomials[i][shape->gaps[mills_bits_pop (&men)]];

  return &self->entries[index];
}

static inline MillsEntry *
mills_table_locate (const MillsTable *self, MillsSet own, MillsSet other)
{
  gboolean own_is_larger = self->n_own >= self->n_other;
  guint32 found = mills_shapes_find (self->shapes, own_is_larger ? own : other);
  MillsSet smaller = mills_symmetry_apply (found % MILLS_N_SYMMETRIES, own_is_larger ? other : own);

  return mills_table_locate_in_row (self, found / MILLS_N_SYMMETRIES, smaller);
}

static inline gboolean
mills_table_set_probe (const MillsTableSet *self, const MillsNode *node, MillsEntry *entry)
{
  const MillsTable *table = self->tables[node->own_total][node->other_total];

  if (table == NULL || node->own_hand > 0 || node->other_hand > 0)
    return FALSE;

  *entry = *mills_table_locate (table, node->own, node->other);
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsTable, mills_table_free)

G_END_DECLS
