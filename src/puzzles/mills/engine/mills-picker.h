/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-node.h"

G_BEGIN_DECLS

#define MILLS_N_STAGES 6

/* Hands out the moves of a node of the standard game in a fair order, without listing them first:
 * near the leaves most nodes need only one. It goes through the targets in stages, the most
 * promising first. */
typedef struct
{
  const MillsNode *node;
  MillsSet stages[MILLS_N_STAGES];
  guint stage;
  MillsSet unseen;  /* the targets left for later stages */
  MillsSet targets; /* those left in this stage */
  MillsSet sources; /* the men left that can go to `to` */
  MillsSet victims; /* the men left to take after `from` goes to `to` */
  guint from;
  guint to;
} MillsPicker;

/* @killer is a move that refuted a sibling of @node. */
static inline void
mills_picker_init (MillsPicker *self, const MillsNode *node, MillsCode killer)
{
  MillsPair men = mills_node_get_men (node);
  MillsSet empty = mills_node_get_empty (node);
  MillsPair closers = mills_bits_closers (men);
  MillsPair open = mills_pair (node->own | empty, empty);
  MillsPair rings = mills_bits_ring_closers (open);
  MillsPair spokes = mills_bits_spoke_closers (open);
  MillsSet new_twos = (rings & ~(rings >> 32)) | (spokes & ~(spokes >> 32));
  gboolean goes_anywhere = node->own_hand > 0 || node->own_total == MILLS_MIN_MEN;

  self->node = node;
  self->stages[0] = node->other != 0 ? (MillsSet) closers : 0;
  self->stages[1] = closers >> 32;
  self->stages[2] = MILLS_BIT (mills_code_get_to (killer));
  self->stages[3] = new_twos & MILLS_MIDDLES;
  self->stages[4] = new_twos;
  self->stages[5] = MILLS_ALL_POINTS;
  self->stage = 0;
  self->unseen = goes_anywhere ? empty : empty & (MillsSet) mills_bits_neighbors (node->own);
  self->targets = self->sources = self->victims = 0;
  self->from = self->to = 0;
}

static inline MillsSet
mills_picker_get_sources (const MillsPicker *self)
{
  if (self->node->own_hand > 0)
    return MILLS_BIT (MILLS_CODE_NO_POINT);

  return mills_get_targets (self->to, self->node->own_total, self->node->own);
}

/* MILLS_NO_CODE when none is left. */
static inline MillsCode
mills_picker_next (MillsPicker *self)
{
  if (self->victims != 0)
    return mills_code (self->from, self->to, mills_bits_pop (&self->victims));

  if (self->sources == 0)
    {
      while (self->targets == 0)
        {
          if (self->unseen == 0)
            return MILLS_NO_CODE;

          self->targets = self->unseen & self->stages[self->stage++];
          self->unseen ^= self->targets;
        }

      self->to = mills_bits_pop (&self->targets);
      self->sources = mills_picker_get_sources (self);
    }

  self->from = mills_bits_pop (&self->sources);
  if (self->stage > 1 ||
      (mills_bits_closers (self->node->own & ~MILLS_BIT (self->from)) & MILLS_BIT (self->to)) == 0)
    return mills_code (self->from, self->to, MILLS_CODE_NO_POINT);

  self->victims = mills_bits_removable (self->node->other);
  return mills_code (self->from, self->to, mills_bits_pop (&self->victims));
}

/* Lists every move of @node but @tried, by the estimate after each, and returns how many. That is
 * slower than picking, and far better. */
guint mills_rank_moves (const MillsNode *node,
                        MillsCode killer,
                        MillsCode tried,
                        MillsCode moves[MILLS_MAX_MOVES]);

G_END_DECLS
