/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* The card that wins earliest on a list of calls. */
typedef struct
{
  TsrResult parent;
  BingoState *setup;
  BingoCard card; /* all 0 when no card can win */
  BingoWin win;
  guint shape; /* of the pattern: the one that wins, or comes closest */
} BingoBest;

extern const TsrOperation bingo_best_operation;

/* The first call of its list on which some card can win, or 0. */
guint bingo_find_earliest_call (const BingoState *state);

G_END_DECLS
