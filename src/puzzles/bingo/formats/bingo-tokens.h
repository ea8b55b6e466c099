/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-scanner.h"
#include "puzzles/bingo/model/bingo-calls.h"

G_BEGIN_DECLS

/* What the readers of lists, tables and cards share. */

gboolean bingo_token_ends_line (const TsrToken *token);
/* The column whose letter it is, or -1. */
int bingo_token_get_column (const TsrToken *token);
/* Passes the ".0" that some programs put after a whole number. */
void bingo_skip_zero_decimals (TsrScanner *scanner);

/* Reads the number @token as a ball of @column, or of any column if that is negative. */
gboolean bingo_parse_ball (const TsrToken *token, int column, guint *ball, GError **error);
/* The same, and appends it to @calls. */
gboolean bingo_parse_call (const TsrToken *token, int column, BingoCalls *calls, GError **error);

G_END_DECLS
