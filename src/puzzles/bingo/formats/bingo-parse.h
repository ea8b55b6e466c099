/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* All of these take clean text. */

extern const TsrNotation bingo_notation;
TsrState *bingo_parse (TsrReader *reader, GError **error);
char *bingo_serialize (const TsrState *state);

/* Appends the balls of @text to @calls. */
gboolean bingo_parse_calls (const char *text, BingoCalls *calls, GError **error);

/* 24 numbers, by rows or by columns, with or without a mark for the free cell. */
gboolean bingo_parse_card (const char *text, BingoCard *card, GError **error);
/* One line; empty for a card of zeros. */
char *bingo_serialize_card (const BingoCard *card);

/* The number of one of @n_cards, or a whole card. */
gboolean bingo_parse_claim (const char *text, guint n_cards, BingoClaim *claim, GError **error);
char *bingo_serialize_claim (const BingoClaim *claim);

G_END_DECLS
