/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* All of these take clean text. */

extern const TsrNotation bingo_notation;
TsrState *bingo_parse (TsrReader *reader, GError **error);
char *bingo_serialize (const TsrState *state);

/* Appends the balls of @text to @calls. */
gboolean
bingo_parse_calls (const BingoFormat *format, const char *text, BingoCalls *calls, GError **error);

/* All of its numbers, with or without marks for free and blank cells. A square card can go by rows
 * or by columns. */
gboolean
bingo_parse_card (const BingoFormat *format, const char *text, BingoCard *card, GError **error);
/* One line; empty for a card of zeros. */
char *bingo_serialize_card (const BingoFormat *format, const BingoCard *card);

/* The number of one of @n_cards, or a whole card. */
gboolean bingo_parse_claim (
    const BingoFormat *format, const char *text, guint n_cards, BingoClaim *claim, GError **error);

G_END_DECLS
