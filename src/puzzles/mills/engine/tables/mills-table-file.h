/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table-job.h"
#include "mills-table.h"

G_BEGIN_DECLS

char *mills_table_file_get_path (guint n_own, guint n_other);
gboolean mills_table_file_exists (guint n_own, guint n_other);

/* Reads the entries of the new @table. FALSE if @job stopped, or the file is missing or damaged; a
 * damaged file is deleted. */
gboolean mills_table_file_read (MillsTable *table, const MillsTableJob *job);
/* Like reading, but it only looks whether @table's file is sound. */
gboolean mills_table_file_check (const MillsTable *table, const MillsTableJob *job);
/* Nobody sees the file until it is whole. If @job stops, that is FALSE with no error. */
gboolean mills_table_file_write (const MillsTable *table, const MillsTableJob *job, GError **error);

G_END_DECLS
