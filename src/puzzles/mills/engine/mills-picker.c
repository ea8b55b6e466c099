/* SPDX-License-Identifier: MIT */

#include "mills-picker.h"

#include "mills-eval.h"

#define KILLER_BONUS 10

static guint
list_moves (const MillsNode *node, MillsCode killer, MillsCode moves[MILLS_MAX_MOVES])
{
  guint n_moves = 0;
  MillsPicker picker;

  if (mills_node_is_variant (node))
    return mills_node_list_by_plain_rules (node, moves);

  mills_picker_init (&picker, node, killer);
  while ((moves[n_moves] = mills_picker_next (&picker)) != MILLS_NO_CODE)
    n_moves++;
  return n_moves;
}

guint
mills_rank_moves (const MillsNode *node,
                  MillsCode killer,
                  MillsCode tried,
                  MillsCode moves[MILLS_MAX_MOVES])
{
  const guint n_listed = list_moves (node, killer, moves);
  int scores[MILLS_MAX_MOVES];
  guint n_moves = 0;

  for (guint i = 0; i < n_listed; i++)
    {
      const MillsCode move = moves[i];
      MillsNode child = mills_node_play (node, move);
      int score = (move == killer ? KILLER_BONUS : 0) - mills_evaluate (&child);
      guint place = n_moves;

      if (move == tried)
        continue;

      for (; place > 0 && scores[place - 1] < score; place--)
        {
          scores[place] = scores[place - 1];
          moves[place] = moves[place - 1];
        }

      scores[place] = score;
      moves[place] = move;
      n_moves++;
    }

  return n_moves;
}
