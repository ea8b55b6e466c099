/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/partition-grid.h"

G_BEGIN_DECLS

/* The border of a sweep is its last line of cells. A state of the border is all that the cells
 * ahead need to know of a partial solution: which border cells are joined into fragments of
 * groups, the size and sum of each fragment, and which fragments have met without joining, and so
 * never may. */

#define PARTITION_BORDER_MAX_WIDTH 15
#define PARTITION_BORDER_MAX_WORDS 13
#define PARTITION_BORDER_MAX_SUCCESSORS 4

/* The rules for moving the border over one cell. */
typedef struct
{
  const PartitionGrid *grid;
  guint width;
  guint key_words; /* of a state, which is never all zeros */
  guint lowest_digit;
  guint spread; /* digits and sums count from the lowest digit, up to this */
  PartitionTarget target;
  guint size_bits;
  guint sum_bits;

  guint n_steps;
  guint position;
  guint digit;
  guint n_cells_ahead;
  guint64 open; /* the positions that will have a neighbour ahead */
} PartitionBorder;

typedef guint64 PartitionBorderKey[PARTITION_BORDER_MAX_WORDS];

/* @grid has a target and is no wider than the limit. Sets @start to the state with no fragments. */
void partition_border_init (PartitionBorder *self,
                            const PartitionGrid *grid,
                            PartitionTarget target,
                            PartitionBorderKey start);
/* Sets the rules for the next cell. FALSE when there is none. */
gboolean partition_border_step (PartitionBorder *self);
/* Returns how many states follow @key. */
guint partition_border_expand (const PartitionBorder *self,
                               const guint64 *key,
                               PartitionBorderKey *successors);

G_END_DECLS
