/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-reader.h"

G_BEGIN_DECLS

/* Cuts text into tokens in one pass. It takes out what needs no context: comments, ruled lines,
 * and the `array(…, dtype=int)` that NumPy prints around a list. */
typedef struct
{
  const TsrNotation *notation;
  gboolean is_heading; /* slashes, and a line that is all comment, are then text like any other */

  guint n_tokens; /* before the END */
  TsrSkipped skipped;
  const char *stray_bracket; /* the first that closes nothing, or else one that stays open */
  guint n_nested_lists;      /* outermost brackets that have brackets within them */
} TsrLexer;

/* Returns the tokens, for g_free(), and fills in the members from `n_tokens` on. It stops once
 * there are more than @max_tokens. */
TsrToken *tsr_lexer_run (TsrLexer *self, TsrSpan span, guint max_tokens);

/* The end of the line that @start is on, or @end if that comes first. */
const char *tsr_find_line_end (const char *start, const char *end);
/* The next line that has more than spaces and empty cells; if there is none, it starts at @end. */
TsrSpan tsr_find_line (const char *start, const char *end);
gboolean tsr_line_is_ruled (TsrSpan line);
gboolean tsr_starts_comment (const char *start, const char *end);
/* The length of the arrow that starts at @text, or 0. */
gsize tsr_measure_arrow (const char *text);

G_END_DECLS
