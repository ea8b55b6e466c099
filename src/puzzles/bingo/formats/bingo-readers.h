/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-parse.h"
#include "core/io/reader/tsr-object.h"

G_BEGIN_DECLS

/* What the readers of calls, cards and sets share. */

/* Reads the number @token as a ball of @column, or of any column if that is negative. */
gboolean bingo_read_ball (
    const TsrReader *reader, const TsrToken *token, int column, guint *ball, GError **error);
/* Cuts tokens into letters, whole numbers and marks. */
gboolean bingo_split_tokens (TsrTable *table, GError **error);

/* Gives @state the request that made an exported set, once its calls and pattern are read. @cards
 * is the set's numbers, row by row. Returns whether that request deals just those cards. */
gboolean bingo_read_set (BingoState *state, TsrObject *object, const GByteArray *cards);

G_END_DECLS
