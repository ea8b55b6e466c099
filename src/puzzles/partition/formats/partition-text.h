/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-output.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* Grids as text, the same in every language. */

#define PARTITION_MAX_LABEL_LETTERS 6

typedef struct
{
  char text[8];
} PartitionName;

/* a…z, aa, ab… */
PartitionName partition_label_to_name (guint32 label);
/* In either case; PARTITION_NO_GROUP if these are not up to six letters from a to z. */
guint32 partition_label_from_name (const char *name, gsize length);

/* The rows, then k on a line, with no final newline. With @labels it is a labelled grid. */
void partition_text_append_puzzle (GString *text, const PartitionGrid *grid, const guint32 *labels);
/* TSR_FORMAT_TEXT, _COMPACT or _CSV, ending in a newline. @labels can be NULL. */
void partition_text_append_cells (GString *text,
                                  const PartitionGrid *grid,
                                  const guint32 *labels,
                                  TsrFormat format);

/* JSON is written directly, because a JsonBuilder needs hundreds of bytes for each cell. */

/* Opens an object with "rows", "columns", "groups", "size", "sum" and "grid". The caller adds
 * members, each led by a comma, and closes it. */
void partition_text_open_json (GString *text, const PartitionGrid *grid);
/* Rows of label names, with null for a hole; or just null when there are no @labels. */
void
partition_text_append_json_labels (GString *text, const PartitionGrid *grid, const guint32 *labels);

G_END_DECLS
