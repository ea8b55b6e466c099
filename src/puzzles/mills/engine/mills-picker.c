/* SPDX-License-Identifier: MIT */

#include "mills-picker.h"

#define HISTORY_LIMIT 4096
#define QUIET_RANK HISTORY_LIMIT
#define KILLER_RANK (2 * HISTORY_LIMIT)
#define BLOCK_RANK (3 * HISTORY_LIMIT)
#define MILL_RANK (9 * HISTORY_LIMIT)
#define DISARM_RANK (3 * HISTORY_LIMIT)

typedef struct
{
  MillsPicker *picker;
  const MillsNode *node;
  const gint16 *history;
  MillsCode killer;
  MillsCode tried;
  MillsSet threats; /* where the opponent could close a mill */
} Lister;

static inline void
add_move (const Lister *lister, MillsCode move, int rank)
{
  MillsPicker *picker = lister->picker;

  rank += move == lister->killer ? KILLER_RANK : 0;
  picker->moves[picker->n_moves] = (guint32) rank << 16 | move;
  picker->n_moves += move != lister->tried;
}

/* The best man to take is one that threatens a mill, and then one with room to move. */
static void
add_mills (const Lister *lister, guint from, MillsSet targets)
{
  MillsSet other = lister->node->other;

  while (targets != 0)
    {
      guint to = mills_bits_pop (&targets);
      MillsSet threats = lister->threats & ~MILLS_BIT (to);
      MillsSet empty = mills_node_get_empty (lister->node) ^ MILLS_BIT (to);

      for (MillsSet victims = mills_bits_removable (other); victims != 0;)
        {
          guint victim = mills_bits_pop (&victims);
          gboolean disarms = (threats & ~mills_bits_closers (other ^ MILLS_BIT (victim))) != 0;
          guint n_steps = mills_bits_count (mills_bits_neighbors (MILLS_BIT (victim)) & empty);

          add_move (lister, mills_code (from, to, victim),
                    MILL_RANK + disarms * DISARM_RANK + n_steps);
        }
    }
}

static inline void
add_arrivals (const Lister *lister, guint from, MillsSet targets, MillsSet closers)
{
  if ((targets & closers) != 0 && lister->node->other != 0)
    {
      add_mills (lister, from, targets & closers);
      targets &= ~closers;
    }

  while (targets != 0)
    {
      guint to = mills_bits_pop (&targets);
      MillsCode move = mills_code (from, to, MILLS_CODE_NO_POINT);

      add_move (lister, move,
                QUIET_RANK + lister->history[move % MILLS_HISTORY_SIZE] +
                    ((lister->threats >> to) & 1) * BLOCK_RANK);
    }
}

void
mills_picker_init (MillsPicker *self,
                   const MillsNode *node,
                   const gint16 *history,
                   MillsCode killer,
                   MillsCode tried)
{
  MillsSet empty = mills_node_get_empty (node);
  MillsPair closers = mills_bits_closers (mills_node_get_men (node)) & MILLS_BOTH (empty);
  Lister lister = { self, node, history, killer, tried, closers >> 32 };
  MillsSet movers = node->own;

  if (node->other_hand == 0 && node->other_total > MILLS_MIN_MEN)
    lister.threats &= (MillsSet) mills_bits_step_closers (node->other);

  self->n_moves = 0;
  if (node->own_hand > 0)
    {
      add_arrivals (&lister, MILLS_CODE_NO_POINT, empty, (MillsSet) closers);
      return;
    }

  if (node->own_total > MILLS_MIN_MEN)
    movers &= (MillsSet) mills_bits_neighbors (empty);

  while (movers != 0)
    {
      guint from = mills_bits_pop (&movers);
      MillsSet targets = mills_get_targets (from, node->own_total, empty);

      add_arrivals (&lister, from, targets,
                    (targets & closers) != 0 ? mills_bits_closers (node->own ^ MILLS_BIT (from))
                                             : 0);
    }
}

void
mills_history_update (gint16 *history, MillsCode move, int bonus)
{
  gint16 *standing = &history[move % MILLS_HISTORY_SIZE];

  /* The nearer to the limit, the smaller the step, so old lessons fade. */
  bonus = CLAMP (bonus, -HISTORY_LIMIT / 4, HISTORY_LIMIT / 4);
  *standing += bonus - *standing * ABS (bonus) / HISTORY_LIMIT;
}
