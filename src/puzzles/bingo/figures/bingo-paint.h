/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-card.h"
#include "render/tsr-canvas.h"

G_BEGIN_DECLS

/* The parts that the figures and the booklet are made of. */

/* A card is this much taller than wide. */
#define BINGO_CARD_ASPECT 1.2
/* The board has a letter and then 15 balls in each row. */
#define BINGO_BOARD_COLUMNS (BINGO_COLUMN_BALLS + 1)

typedef struct
{
  BingoMask daubed;
  BingoMask winning;
} BingoMarks;

TsrHue bingo_column_get_hue (guint column);

/* The marks on a card after @n_made of @calls. */
BingoMarks
bingo_marks_after (const BingoCard *card, BingoWin win, const BingoCalls *calls, guint n_made);
/* A blank card has no numbers. */
void bingo_paint_card (TsrCanvas *canvas, TsrRect area, const BingoCard *card, BingoMarks marks);
/* A @ball of 0 is an empty place for one. */
void bingo_paint_ball (TsrCanvas *canvas, TsrPoint center, double radius, guint ball);
/* Every shape of the pattern, as large as they fit. */
void bingo_paint_shapes (TsrCanvas *canvas, TsrRect area, const BingoPattern *pattern);

/* The 75 balls: the first @n_made of @calls are solid, and the rest of them pale. */
void bingo_paint_board (TsrCanvas *canvas, TsrRect area, const BingoCalls *calls, guint n_made);
TsrRect bingo_locate_ball (TsrRect area, guint ball);
char *bingo_describe_ball (const BingoCalls *calls, guint ball);

/* A ball under the number of its call. */
void bingo_paint_call (TsrCanvas *canvas, TsrRect area, guint call, guint ball, gboolean made);

G_END_DECLS
