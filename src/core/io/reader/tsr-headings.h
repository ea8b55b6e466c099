/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-reader.h"

G_BEGIN_DECLS

/* Titles and header rows: the leading lines that have words, and nothing that a puzzle needs. A
 * line that looks like data with a slip in it is no heading, so that it gets refused. */

/* Moves the reader's body past its headings. If nothing follows them, there are none. */
gboolean tsr_reader_find_headings (TsrReader *self, GError **error);

/* @next is the line after @line, and can be empty. */
gboolean tsr_line_is_heading (const TsrNotation *notation, TsrSpan line, TsrSpan next);

/* Whether it is the number that a title gives to something, as in “Puzzle 123”. */
gboolean tsr_token_is_serial (const TsrToken *token);

G_END_DECLS
