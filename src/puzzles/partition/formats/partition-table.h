/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/reader/tsr-table.h"

G_BEGIN_DECLS

/* Lays a table's tokens out as a grid, and finds a bare k after them. A token is a cell, or cells
 * that touch, such as `156`, `1a5a` or `1.6`. */

typedef enum
{
  PARTITION_GROUPS_LAST,     /* a last number is k if it can be */
  PARTITION_GROUPS_OPTIONAL, /* k is known, so a last number that can be a row is one */
  PARTITION_GROUPS_GIVEN,    /* k stands elsewhere in the text */
} PartitionGroupsPlace;

typedef struct
{
  guint rows;
  guint columns; /* beforehand, how to wrap a flat list; 0 for a square */
  GByteArray *cells;
  GArray *labels;        /* of guint32, by name; NULL unless the cells are labelled */
  TsrToken groups;       /* an END if the text has no k */
  gboolean is_loose_row; /* one line of cells that stand apart, as any row of a grid is */
} PartitionTable;

gboolean partition_table_read (PartitionTable *self,
                               TsrTable *table,
                               PartitionGroupsPlace place,
                               GError **error);
void partition_table_clear (PartitionTable *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionTable, partition_table_clear)

G_END_DECLS
