/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "tsr-json.h"

G_BEGIN_DECLS

typedef enum
{
  TSR_FORMAT_TEXT = 1 << 0,
  TSR_FORMAT_COMPACT = 1 << 1,
  TSR_FORMAT_JSON = 1 << 2,
  TSR_FORMAT_CSV = 1 << 3,
  TSR_FORMAT_PNG = 1 << 4,
  TSR_FORMAT_SVG = 1 << 5,
  TSR_FORMAT_PDF = 1 << 6,
  TSR_FORMAT_HTML = 1 << 7,
} TsrFormat;

#define TSR_FORMATS_PICTURE (TSR_FORMAT_PNG | TSR_FORMAT_SVG | TSR_FORMAT_PDF)

/* Where a result is written as text. Append to @text; a long listing also calls
 * tsr_output_drain() after each item, to stay in bounded memory. */
typedef struct
{
  TsrFormat format;
  GString *text;
  guint step;        /* which of several answers to write, as in TsrScene */
  const char *title; /* the user's, for a page; NULL or empty for none */
  TsrBudget *budget;
  GOutputStream *stream;
  gint64 last_flush;
} TsrOutput;

/* Sends @text on once it is long or has waited a while. */
gboolean tsr_output_drain (TsrOutput *self, GError **error);
gboolean tsr_output_flush (TsrOutput *self, GError **error);

/* Appends the finished value of @builder as one line. */
void tsr_output_append_json (TsrOutput *self, JsonBuilder *builder);

/* A user's @text as a CSV cell that a spreadsheet shows as text, and never runs as a formula. */
char *tsr_output_quote_cell (const char *text);

/* The text again, with or without the quotes. */
char *tsr_output_unquote_cell (const char *cell);

G_END_DECLS
