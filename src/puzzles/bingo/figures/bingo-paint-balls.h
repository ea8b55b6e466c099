/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-paint.h"

G_BEGIN_DECLS

/* Balls, alone and on the board. An entry with questions shows the one that @seed picks, and never
 * its answer. */

/* A @ball of 0 is an empty place for one. */
void bingo_paint_ball (
    TsrCanvas *canvas, TsrRect area, const BingoFormat *format, guint ball, guint seed);
/* All balls: the first @n_made of @calls are solid, and the rest of them pale. */
void bingo_paint_board (TsrCanvas *canvas,
                        TsrRect area,
                        const BingoFormat *format,
                        const BingoCalls *calls,
                        guint n_made,
                        guint seed);
TsrRect bingo_locate_ball (TsrRect area, const BingoFormat *format, guint ball);
char *bingo_describe_ball (const BingoFormat *format, const BingoCalls *calls, guint ball);
/* A ball under the number of its call. */
void bingo_paint_call (TsrCanvas *canvas,
                       TsrRect area,
                       const BingoFormat *format,
                       guint call,
                       guint ball,
                       gboolean made);

/* A compact figure has one card or ball, and the board. */
#define BINGO_COMPACT_SIZE ((TsrSize){ 400, 340 })

TsrRect bingo_locate_compact_card (const BingoFormat *format);
TsrRect bingo_locate_compact_board (const BingoFormat *format);

/* The place of @index among @count in a grid over @area, whose cells are about @aspect times as
 * wide as tall. */
TsrRect bingo_locate_in_grid (TsrRect area, guint count, double aspect, guint index);

G_END_DECLS
