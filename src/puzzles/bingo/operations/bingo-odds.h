/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* The chances of one card drawn at random, by call; each is an exact fraction, rounded once. */
typedef struct
{
  double on_call[BINGO_MAX_BALLS + 1];
  double by_call[BINGO_MAX_BALLS + 1];
  double mean_call;
} BingoChances;

typedef struct
{
  TsrResult parent;
  BingoState *setup;
  BingoChances chances;
} BingoOdds;

extern const TsrOperation bingo_odds_operation;

void bingo_odds_clear (TsrResult *result);
void
bingo_chances_compute (BingoChances *self, const BingoFormat *format, const BingoPattern *pattern);
/* A percentage for people, which never rounds to 0 or to 100. */
char *bingo_format_chance (double chance);

G_END_DECLS
