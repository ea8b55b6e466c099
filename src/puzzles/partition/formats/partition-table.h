/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-fields.h"

G_BEGIN_DECLS

/* The second stage of the parser: it lays fields out as a grid, and finds a bare k after them. */

typedef struct
{
  guint rows;
  guint columns;
  GByteArray *cells;
  GArray *labels;  /* of guint32, by name; NULL unless the cells are labelled */
  TsrToken groups; /* END if the text has no k */
} PartitionTable;

typedef struct
{
  TsrScanner start;
  const char *end;     /* or NULL */
  gboolean has_groups; /* k is known, so a last number that can be a row is one */
  gboolean cells_only; /* k stands elsewhere, so no last number is k */
  guint columns;       /* how to wrap a flat list; 0 for a square */
} PartitionTableSource;

gboolean
partition_table_read (PartitionTable *self, const PartitionTableSource *source, GError **error);
/* The same from a JSON object, whose opening brace @start has just passed. */
gboolean partition_table_read_object (PartitionTable *self, TsrScanner start, GError **error);
void partition_table_clear (PartitionTable *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionTable, partition_table_clear)

G_END_DECLS
