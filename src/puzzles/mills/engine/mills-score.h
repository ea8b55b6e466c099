/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/engine/tables/mills-table.h"

G_BEGIN_DECLS

/* A win that ends n plies from the root scores MILLS_WIN_SCORE - n. One that a table promises, but
 * that a draw by rule might forestall, scores MILLS_PROMISE_SCORE - n. */
#define MILLS_WIN_SCORE 30000
#define MILLS_PROMISE_SCORE 20000
#define MILLS_LEAST_WIN_SCORE 25000
#define MILLS_INFINITY 32000

static inline int
mills_entry_to_score (MillsEntry entry)
{
  int score = MILLS_WIN_SCORE - (int) mills_entry_get_plies (entry);

  if (entry == MILLS_ENTRY_DRAW)
    return 0;

  return mills_entry_is_win (entry) ? score : -score;
}

static inline MillsValue
mills_score_to_value (int score, gboolean is_proved)
{
  if (!is_proved)
    return (MillsValue){ MILLS_UNKNOWN, 0, score };
  if (score == 0)
    return (MillsValue){ MILLS_DRAW, 0, 0 };

  return (MillsValue){ score > 0 ? MILLS_WIN : MILLS_LOSS, MILLS_WIN_SCORE - ABS (score), score };
}

G_END_DECLS
