/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-block.h"
#include "mills-table-key.h"

G_BEGIN_DECLS

/* A stored table, read in place. It is ref-counted, and all of it is safe from any thread. */
typedef struct
{
  MillsTableKey key;
  MillsLayout layout;
  gsize n_entries;
  guint n_blocks;

  /*< private >*/
  char *path; /* NULL if it is in `content` */
  GBytes *content;
  guint32 *offsets;
  MillsEntry **unpacked; /* the blocks that have been probed */
  int n_unpacked;
  int is_damaged;
} MillsTableFile;

/* Both give NULL unless it is a table for @key with a sound index. */
MillsTableFile *mills_table_file_open (MillsTableKey key, const char *path);
MillsTableFile *mills_table_file_new (MillsTableKey key, GBytes *content);
MillsTableFile *mills_table_file_ref (MillsTableFile *self);
void mills_table_file_unref (MillsTableFile *self);

/* The content of a file with @blocks, an array of GBytes. */
GBytes *mills_table_file_assemble (MillsTableKey key, GPtrArray *blocks);

/* Unpacks a block into @entries. FALSE if it is damaged. */
gboolean mills_table_file_read_block (MillsTableFile *self, guint block, MillsEntry *entries);
/* The same, but @self keeps the entries. NULL if it is damaged. */
const MillsEntry *mills_table_file_keep_block (MillsTableFile *self, guint block);
/* Whether any read has failed. */
gboolean mills_table_file_is_damaged (const MillsTableFile *self);
gsize mills_table_file_get_memory (const MillsTableFile *self);

/* FALSE if the position's block is damaged. */
static inline gboolean
mills_table_file_probe (MillsTableFile *self, MillsSet own, MillsSet other, MillsEntry *entry)
{
  const gsize index = mills_layout_locate (&self->layout, own, other);
  const guint block = index / MILLS_BLOCK_SIZE;
  const MillsEntry *entries = g_atomic_pointer_get (&self->unpacked[block]);

  if (G_UNLIKELY (entries == NULL) && (entries = mills_table_file_keep_block (self, block)) == NULL)
    return FALSE;

  *entry = entries[index % MILLS_BLOCK_SIZE];
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsTableFile, mills_table_file_unref)

G_END_DECLS
