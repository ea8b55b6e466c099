/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* The card that wins earliest on a list of calls. */
typedef struct
{
  TsrResult parent;
  BingoPattern pattern;
  BingoCard card; /* all 0 when no card can win */
  BingoWin win;
} BingoBest;

extern const TsrOperation bingo_best_operation;

/* The first call on which some card can win, or 0. */
guint bingo_find_earliest_call (const BingoCalls *calls, const BingoPattern *pattern);

G_END_DECLS
