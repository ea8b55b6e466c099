/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-parse.h"
#include "core/io/reader/tsr-object.h"

G_BEGIN_DECLS

/* What the readers of calls, cards and sets share. */

/* Reads the number @token as a ball of @pool, or of any if that is negative. */
gboolean bingo_read_ball (const BingoFormat *format,
                          const TsrReader *reader,
                          const TsrToken *token,
                          int pool,
                          guint *ball,
                          GError **error);
/* The column whose @letter it is, or -1. */
int bingo_token_get_column (const TsrToken *letter);
/* Appends the balls of @table to @calls. */
gboolean
bingo_read_calls (const BingoFormat *format, TsrTable *table, BingoCalls *calls, GError **error);
/* Cuts tokens into letters, whole numbers and marks. */
gboolean bingo_split_tokens (TsrTable *table, GError **error);

/* Gives @state an exported set, once its format, calls and pattern are read. Its @balls go row by
 * row. */
gboolean
bingo_read_set (BingoState *state, TsrObject *object, const GByteArray *balls, GError **error);
/* Gives @state the format of an exported object that has a list of words, and fills in its @cards.
 */
gboolean
bingo_read_words (BingoState *state, const TsrReader *reader, GByteArray *cards, GError **error);

G_END_DECLS
