/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-card.h"

G_BEGIN_DECLS

/* Counts all the cards that meet a goal, and draws from them with equal chances. */
typedef struct _BingoCardDiagram BingoCardDiagram;

typedef enum
{
  BINGO_GOAL_WIN_ON_LAST, /* first wins on the last of the calls */
  BINGO_GOAL_NO_WIN,      /* has not won after the calls; with no calls, any card */
} BingoGoal;

/* For a @format that can be planned. The calls that it is later aimed at must be empty or end in
 * @last_column. */
BingoCardDiagram *
bingo_card_diagram_new (const BingoFormat *format, const BingoShapes *shapes, guint last_column);
void bingo_card_diagram_free (BingoCardDiagram *self);

/* From the next aim on, a win counts only if it completes this one of the shapes. */
void
bingo_card_diagram_require_shape (BingoCardDiagram *self, const BingoShapes *shapes, guint index);
/* Returns the number of cards that meet @goal, rounded if it passes 2⁵³. */
double bingo_card_diagram_aim (BingoCardDiagram *self, const BingoCalls *calls, BingoGoal goal);
/* One of those cards; there must be some. */
BingoCard bingo_card_diagram_draw (const BingoCardDiagram *self, TsrRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BingoCardDiagram, bingo_card_diagram_free)

G_END_DECLS
