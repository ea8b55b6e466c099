/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-card.h"

G_BEGIN_DECLS

/* Six random tickets that hold each ball once. */
void bingo_strip_deal (const BingoFormat *format,
                       TsrRandom *random,
                       BingoCard tickets[BINGO_STRIP_LENGTH]);
/* Finds a @ticket whose balls in the rows of @shape have all been called, if there is one. */
gboolean bingo_ticket_build (const BingoFormat *format,
                             BingoMask shape,
                             const BingoSchedule *schedule,
                             BingoCard *ticket);

G_END_DECLS
