/* SPDX-License-Identifier: MIT */

#include "mills-picker.h"

#include "mills-eval.h"

#define KILLER_BONUS 10

guint
mills_rank_moves (const MillsNode *node,
                  MillsCode killer,
                  MillsCode tried,
                  MillsCode moves[MILLS_MAX_MOVES])
{
  int scores[MILLS_MAX_MOVES];
  guint n_moves = 0;
  MillsPicker picker;
  MillsCode move;

  mills_picker_init (&picker, node, killer);
  while ((move = mills_picker_next (&picker)) != MILLS_NO_CODE)
    {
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
