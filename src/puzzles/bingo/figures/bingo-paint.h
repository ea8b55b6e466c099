/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-card.h"
#include "render/tsr-canvas.h"

G_BEGIN_DECLS

/* Cards and patterns, as the figures and the booklet show them. */

typedef struct
{
  BingoMask daubed;
  BingoMask winning;
  gboolean saves_ink; /* outlines only */
} BingoMarks;

TsrHue bingo_pool_get_hue (guint pool);
/* How many times taller than wide a card is. */
double bingo_card_get_aspect (const BingoFormat *format);
/* The marks on a card after @n_made of @calls. */
BingoMarks
bingo_marks_after (const BingoCard *card, BingoWin win, const BingoCalls *calls, guint n_made);

/* Its picture, or else its text. */
void bingo_paint_word (TsrCanvas *canvas,
                       TsrRect area,
                       const BingoWord *word,
                       const TsrTextStyle *style);
/* As large as fits. A blank card has no numbers. */
void bingo_paint_card (TsrCanvas *canvas,
                       TsrRect area,
                       const BingoFormat *format,
                       const BingoCard *card,
                       BingoMarks marks);
/* Every shape of the pattern, as large as they fit. */
void bingo_paint_shapes (TsrCanvas *canvas,
                         TsrRect area,
                         const BingoFormat *format,
                         const BingoPattern *pattern);

G_END_DECLS
