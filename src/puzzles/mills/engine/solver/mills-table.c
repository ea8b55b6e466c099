/* SPDX-License-Identifier: MIT */

#include "mills-table.h"

#include "core/jobs/tsr-memory.h"

gpointer
mills_table_alloc (gsize size)
{
  gpointer memory = g_malloc (size);

  tsr_memory_prefer_huge_pages (memory, size);
  return memory;
}

MillsTable *
mills_table_new (MillsTableKey key)
{
  MillsTable *self = g_new (MillsTable, 1);

  self->key = key;
  self->layout = mills_table_key_get_layout (key);
  self->size = mills_table_key_count_entries (key);
  self->entries = mills_table_alloc (self->size);
  return self;
}

void
mills_table_free (MillsTable *self)
{
  g_free (self->entries);
  g_free (self);
}

static gsize
get_block_size (const MillsTable *self, guint block)
{
  return MIN (MILLS_BLOCK_SIZE, self->size - block * MILLS_BLOCK_SIZE);
}

typedef struct
{
  MillsTableFile *file;
  MillsTable *table;
  MillsEntry exits[256];
} Loading;

static gboolean
load_block (guint block, gpointer scratch, gpointer user_data)
{
  const Loading *loading = user_data;
  MillsEntry *entries = &loading->table->entries[block * MILLS_BLOCK_SIZE];
  const gsize size = get_block_size (loading->table, block);

  if (!mills_table_file_read_block (loading->file, block, entries))
    return FALSE;

  for (gsize i = 0; i < size; i++)
    entries[i] = loading->exits[(guint8) entries[i]];
  return TRUE;
}

MillsTable *
mills_table_load_exits (MillsTableFile *file, const MillsTableJob *job)
{
  static const MillsItemWork work = { .visit = load_block };
  g_autoptr (MillsTable) self = mills_table_new (file->key);
  Loading loading = { file, self };

  for (guint entry = 0; entry < G_N_ELEMENTS (loading.exits); entry++)
    loading.exits[entry] = mills_entry_before_progress (file->key.metric, (MillsEntry) entry);

  if (!mills_table_job_run (job, &work, file->n_blocks, MILLS_BLOCK_SIZE, &loading))
    return NULL;
  return g_steal_pointer (&self);
}

static gpointer
new_block (gpointer user_data)
{
  return g_malloc (MILLS_BLOCK_SIZE);
}

static gboolean
check_block (guint block, gpointer entries, gpointer file)
{
  return mills_table_file_read_block (file, block, entries);
}

gboolean
mills_table_check_blocks (MillsTableFile *file, const MillsTableJob *job)
{
  static const MillsItemWork work = { new_block, g_free, check_block };

  return mills_table_job_run (job, &work, file->n_blocks, MILLS_BLOCK_SIZE, file);
}

typedef struct
{
  const MillsTable *table;
  int level;
  GPtrArray *blocks;
} Packing;

static gpointer
new_packer (gpointer user_data)
{
  return mills_packer_new (((const Packing *) user_data)->level);
}

static gboolean
pack_block (guint block, gpointer packer, gpointer user_data)
{
  const Packing *packing = user_data;

  packing->blocks->pdata[block] =
      mills_packer_pack (packer, &packing->table->entries[block * MILLS_BLOCK_SIZE],
                         get_block_size (packing->table, block));
  return TRUE;
}

GBytes *
mills_table_pack (const MillsTable *self, int level, const MillsTableJob *job)
{
  static const MillsItemWork work = { new_packer, (GDestroyNotify) mills_packer_free, pack_block };
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  Packing packing = { self, level, blocks };

  g_ptr_array_set_size (blocks, (int) ((self->size + MILLS_BLOCK_SIZE - 1) / MILLS_BLOCK_SIZE));
  if (!mills_table_job_run (job, &work, blocks->len, MILLS_BLOCK_SIZE, &packing))
    return NULL;
  return mills_table_file_assemble (self->key, blocks);
}
