/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-card.h"

G_BEGIN_DECLS

/* Counts all the cards that meet a goal, and draws from them with equal chances. */
typedef struct _BingoCensus BingoCensus;

typedef enum
{
  BINGO_GOAL_WIN_ON_LAST, /* first wins on the last of the calls */
  BINGO_GOAL_NO_WIN,      /* has not won after the calls; with no calls, any card */
} BingoGoal;

/* The calls that it is later aimed at must be empty or end in @last_column. */
BingoCensus *bingo_census_new (const BingoShapes *shapes, guint last_column);
void bingo_census_free (BingoCensus *self);

/* Returns the number of cards that meet @goal, rounded if it passes 2⁵³. */
double bingo_census_aim (BingoCensus *self, const BingoCalls *calls, BingoGoal goal);
/* One of those cards; there must be some. */
BingoCard bingo_census_draw (const BingoCensus *self, TsrRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BingoCensus, bingo_census_free)

G_END_DECLS
