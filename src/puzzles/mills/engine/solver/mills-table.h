/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table-job.h"
#include "puzzles/mills/engine/tables/mills-table-file.h"

G_BEGIN_DECLS

/* A whole table in memory, while it or a later one is solved. */
typedef struct
{
  MillsTableKey key;
  MillsLayout layout;
  gsize size;
  MillsEntry *entries;
} MillsTable;

/* Memory for a byte for each entry of a table, not yet cleared. */
gpointer mills_table_alloc (gsize size);

/* Its entries are not yet set. */
MillsTable *mills_table_new (MillsTableKey key);
void mills_table_free (MillsTable *self);

/* Unpacks @file, with each entry turned into what the placing or removal that leads there is worth.
 * NULL if @job stopped or the file is damaged. */
MillsTable *mills_table_load_exits (MillsTableFile *file, const MillsTableJob *job);
/* Reads every block of @file. FALSE if @job stopped or one is damaged. */
gboolean mills_table_check_blocks (MillsTableFile *file, const MillsTableJob *job);
/* The content of its file, compressed at Zstandard's @level. NULL if @job stopped. */
GBytes *mills_table_pack (const MillsTable *self, int level, const MillsTableJob *job);

static inline MillsEntry *
mills_table_get_row (const MillsTable *self, guint row)
{
  return &self->entries[row * self->layout.row_size];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsTable, mills_table_free)

G_END_DECLS
