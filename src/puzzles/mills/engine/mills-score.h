/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-search.h"
#include "puzzles/mills/engine/tables/mills-entry.h"

G_BEGIN_DECLS

/* A win that ends n plies from the root scores MILLS_WIN_SCORE - n. One that a table promises with
 * no sure length scores below MILLS_PROMISE_SCORE, and one that the limit on quiet plies forestalls
 * below MILLS_LATE_SCORE. */
#define MILLS_WIN_SCORE 30000
#define MILLS_PROMISE_SCORE 20000
#define MILLS_LATE_SCORE 15000
#define MILLS_LEAST_WIN_SCORE 25000
#define MILLS_INFINITY 32000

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
