/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-scanner.h"

G_BEGIN_DECLS

/* The first stage of the parser: it finds the fields of a table, whatever divides them. */

/* Cells that touch, such as `7`, `156`, `1a5a` or `1.6`, and what came before them. */
typedef struct
{
  TsrToken token; /* spans the field: a NUMBER only if it is digits alone, and END after the last */
  guint n_cells;
  gboolean labelled;
  gboolean is_null; /* JSON's word for a hole */
  gboolean quoted;
  gboolean starts_row;
  gboolean after_slash;
  guint depth;        /* of brackets */
  char separator;     /* a tab or one of `,;|`; 0 when there were only spaces */
  guint n_separators; /* since the last field or the start of the row */
} PartitionTableField;

typedef struct
{
  TsrScanner scanner;
  const char *end; /* where to stop, or NULL */
  TsrToken groups; /* the number of a `k=3` that was passed, or else END */
  guint depth;
  guint n_words;
  gboolean started;
  gboolean in_quotes;
  guint n_quoted_cells;
} PartitionFieldReader;

gboolean partition_field_reader_next (PartitionFieldReader *self,
                                      PartitionTableField *field,
                                      GError **error);

/* A TsrDataLineFunc. */
gboolean partition_line_has_data (TsrScanner line);
gboolean partition_token_names_groups (const TsrToken *token);
gboolean partition_token_names_grid (const TsrToken *token);
/* Makes a NUMBER of a whole number that a spreadsheet wrote as 7.0, and returns whether it did. */
gboolean partition_token_drop_zero_fraction (TsrToken *token);
/* Reads the number that follows a name for k on its line. @number is END if there is none. */
gboolean partition_read_named_groups (TsrScanner *scanner, TsrToken *number, GError **error);

G_END_DECLS
