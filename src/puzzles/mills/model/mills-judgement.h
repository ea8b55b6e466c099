/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/engine/mills-search.h"

G_BEGIN_DECLS

#define MILLS_MAX_REFUTATION 12

typedef enum
{
  MILLS_SOUND,
  MILLS_MISTAKE, /* it is estimated to be much worse than the best */
  MILLS_BLUNDER, /* it is proved to have changed the result */
} MillsMark;

/* What a review found of one move. Values are for the side that made it, and all but the first are
 * set only for a move that is not sound. */
typedef struct
{
  MillsValue played_value;
  MillsMark mark;
  MillsMove best;
  MillsValue best_value;
  guint refutation_length;
  MillsMove refutation[MILLS_MAX_REFUTATION]; /* best play after the move, the reply first */
} MillsJudgement;

/* The points to expect, from 0 for a loss to 1 for a win. */
double mills_value_get_prospects (MillsValue value);
MillsMark mills_mark_choose (MillsValue best, MillsValue played);
/* "", "?" or "??". */
const char *mills_mark_get_symbol (MillsMark mark);

G_END_DECLS
