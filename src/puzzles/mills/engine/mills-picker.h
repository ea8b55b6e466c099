/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-node.h"

G_BEGIN_DECLS

/* A history is what a thread has learnt about one side's moves, by their `from` and `to`. */
#define MILLS_HISTORY_SIZE (1 << 10)

/* Hands out the moves of a node, the most promising first. */
typedef struct
{
  guint32 moves[MILLS_MAX_MOVES]; /* the rank above the code */
  guint n_moves;
} MillsPicker;

/* Lists every move but @tried. @killer is a move that refuted a sibling of @node. */
void mills_picker_init (MillsPicker *self,
                        const MillsNode *node,
                        const gint16 *history,
                        MillsCode killer,
                        MillsCode tried);

/* MILLS_NO_CODE when none is left. */
static inline MillsCode
mills_picker_next (MillsPicker *self)
{
  guint32 best = 0;
  guint best_index = 0;

  if (self->n_moves == 0)
    return MILLS_NO_CODE;

  for (guint i = 0; i < self->n_moves; i++)
    {
      best_index = self->moves[i] > best ? i : best_index;
      best = MAX (best, self->moves[i]);
    }

  self->moves[best_index] = self->moves[--self->n_moves];
  return (MillsCode) best;
}

/* Raises or lowers the standing of @move by up to @bonus. */
void mills_history_update (gint16 *history, MillsCode move, int bonus);

G_END_DECLS
