/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-entry.h"
#include "mills-shapes.h"
#include "puzzles/mills/engine/mills-node.h"

G_BEGIN_DECLS

/* Tables that count to the end exist for up to this many men in all, with none in hand. */
#define MILLS_ENDGAME_MEN 10

/* Names a table: all positions with so many men on the board and in hand, for the side to move and
 * for the other. */
typedef struct
{
  guint8 own;
  guint8 other;
  guint8 own_hand;
  guint8 other_hand;
  guint8 metric; /* a MillsMetric */
  MillsRules rules;
} MillsTableKey;

/* A table has a row for each shape of the side to move, and in it an entry for each way that the
 * other side can stand on the remaining points. */
typedef struct
{
  const MillsShapes *rows;
  gsize row_size;
} MillsLayout;

/* Other games are too large, or in Lasker's case have cycles while men are in hand. */
gboolean mills_rules_can_be_solved (MillsRules rules);

MillsTableKey mills_table_key_for_node (const MillsNode *node, MillsMetric metric);
/* The table that a move leads to, which @removes a man or not. */
MillsTableKey mills_table_key_after (MillsTableKey self, gboolean removes);
/* Whether there is such a table: neither side is beaten yet, and any men in hand are those of a
 * game that can be solved whole. */
gboolean mills_table_key_is_valid (MillsTableKey self);
/* Whether it has at most MILLS_ENDGAME_MEN, and none in hand. */
gboolean mills_table_key_is_endgame (MillsTableKey self);
gsize mills_table_key_count_entries (MillsTableKey self);
MillsLayout mills_table_key_get_layout (MillsTableKey self);
/* "mills-6v4.table2", "mills-6v4-end.table2", "mills-4v5-hand5+4.table2" or "mills-six-4v4.table2".
 */
char *mills_table_key_dup_name (MillsTableKey self);

static inline gsize
mills_layout_locate (const MillsLayout *self, MillsSet own, MillsSet other)
{
  const guint32 found = mills_shapes_find (self->rows, own);
  const guint row = found / MILLS_N_SYMMETRIES;

  return row * self->row_size +
         mills_shapes_rank_beside (self->rows, &self->rows->shapes[row],
                                   mills_symmetry_apply (found % MILLS_N_SYMMETRIES, other));
}

G_END_DECLS
