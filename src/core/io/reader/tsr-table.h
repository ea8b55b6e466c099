/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-reader.h"

G_BEGIN_DECLS

/* Text as rows of tokens, however it was divided: by spaces, as spreadsheet cells, or in brackets.
 * Rules take tokens out of it until only those are left that a puzzle must give a meaning to. */
typedef struct
{
  TsrReader *reader;
  TsrToken *tokens; /* up to an END */
  guint n_tokens;
  const TsrToken *heading; /* the line over it, or NULL */
  const TsrToken *header;  /* that line, if it names delimited columns */
  guint n_counted_rows;    /* of a column that may be values or row numbers; else 0 */
  gboolean counts_last;    /* that column is the last, and not the first */
} TsrTable;

/* Reads @span, with its brackets matched and without an expected answer. */
gboolean tsr_table_read (TsrTable *self, TsrReader *reader, TsrSpan span, GError **error);
void tsr_table_clear (TsrTable *self);

/* Marks @n_tokens to go under @rule, or as used if that is 0. They go at the next sweep. */
void tsr_table_drop (TsrTable *self, TsrToken *first, gsize n_tokens, TsrSkipped rule);
void tsr_table_sweep (TsrTable *self);
/* Cuts each token into runs of digits, runs of letters, and single other characters. */
gboolean tsr_table_split_tokens (TsrTable *self, GError **error);

/* Takes out dates, times, notes, labels, bullets, list numbers and a column of row numbers. */
gboolean tsr_table_tidy (TsrTable *self, GError **error);

/* Fields are the cells under the names of a header, or the members of objects in a list. */
gboolean tsr_table_has_field (const TsrTable *self, const char *names);
/* Sets aside all others. A row that is left empty, or is numbered out of order, is refused. */
gboolean tsr_table_keep_fields (TsrTable *self, const char *names, GError **error);
void tsr_table_drop_fields (TsrTable *self, const char *names);
/* The column of @token, from 0, given that of the token before it. */
guint tsr_token_get_column (const TsrToken *token, guint previous);

gboolean tsr_table_drop_numbering (TsrTable *self, GError **error);
gboolean tsr_table_refuse_order (const TsrTable *self, const TsrToken *number, GError **error);
/* These two settle `n_counted_rows`. The refusal names both readings. */
void tsr_table_drop_counted_column (TsrTable *self);
gboolean tsr_table_refuse_counted_column (const TsrTable *self, GError **error);

/* Names of fields that no puzzle reads. */
#define TSR_SIDE_FIELDS                                                                            \
  "time|date|timestamp|note|notes|comment|comments|remark|remarks|description|author|title|name|source|total|sum"
/* Names of a column that numbers the rows. */
#define TSR_INDEX_NAMES                                                                            \
  "#|no|no.|nr|nr.|id|idx|index|row|line|order|call|move|zeile|fila|linha|rând|صف"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsrTable, tsr_table_clear)

G_END_DECLS
