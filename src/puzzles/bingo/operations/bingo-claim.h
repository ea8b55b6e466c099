/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* Whether a player's card has won: on the input for --check, and otherwise in the state's game. */
typedef struct
{
  TsrResult parent;
  BingoState *setup; /* its game has the pattern and the calls */
  BingoCard card;    /* all 0 when its set does not exist */
  BingoWin win;
} BingoRuling;

extern const TsrOperation bingo_claim_operation;

G_END_DECLS
