/* SPDX-License-Identifier: MIT */

#include "mills-node.h"

gboolean
mills_node_is_lost_by_plain_rules (const MillsNode *self)
{
  const MillsPosition position = mills_node_to_position (self);

  return mills_position_is_lost (&position);
}

MillsNode
mills_node_play_by_plain_rules (const MillsNode *self, MillsCode code)
{
  const MillsPosition position = mills_node_to_position (self);
  const MillsPosition next = mills_position_play (&position, mills_code_to_move (code));

  return mills_node_from_position (&next);
}

guint
mills_node_list_by_plain_rules (const MillsNode *self, MillsCode codes[MILLS_MAX_MOVES])
{
  const MillsPosition position = mills_node_to_position (self);
  MillsMove moves[MILLS_MAX_MOVES];
  const guint n_moves = mills_position_list_moves (&position, moves);
  guint first = 0, last = n_moves;

  for (guint i = 0; i < n_moves; i++)
    codes[moves[i].removed != 0 ? first++ : --last] = mills_code_from_move (moves[i]);
  return n_moves;
}
