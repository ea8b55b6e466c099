/* SPDX-License-Identifier: MIT */

#include "partition-state-table.h"

#include "puzzles/partition/engine/parts/partition-words.h"

#define BATCH 64
#define SLOTS_PER_SPEND 8192
#define MIN_SHARD_ENTRIES 1024

PartitionStateTable *
partition_state_table_new (
    guint key_words, guint count_words, gsize n_expected, guint64 salt, TsrBudget *budget)
{
  PartitionStateTable *self = g_new0 (PartitionStateTable, 1);

  self->budget = budget;
  self->key_words = key_words;
  self->count_words = count_words;
  self->shard_bits =
      MIN (g_bit_storage (n_expected / MIN_SHARD_ENTRIES) - 1, PARTITION_STATE_TABLE_SHARD_BITS);
  self->salt = tsr_hash_mix (salt);
  self->n_expected = n_expected;
  for (guint i = 0; i < 1U << self->shard_bits; i++)
    g_mutex_init (&self->shards[i].mutex);
  return self;
}

void
partition_state_table_free (PartitionStateTable *self)
{
  for (guint i = 0; i < 1U << self->shard_bits; i++)
    {
      g_mutex_clear (&self->shards[i].mutex);
      partition_memory_free (self->shards[i].entries);
    }
  g_free (self);
}

gsize
partition_state_table_get_size (const PartitionStateTable *self)
{
  gsize size = 0;

  for (guint i = 0; i < 1U << self->shard_bits; i++)
    size += self->shards[i].n_used;
  return size;
}

static inline guint64 *
get_home (const PartitionStateTable *self, const PartitionShard *shard, guint64 hash)
{
  return shard->entries +
         (((hash & G_MAXUINT32) * shard->n_slots) >> 32) * (self->key_words + self->count_words);
}

/* The slot that has @key, or the empty one that it belongs in. */
static inline guint64 *
find_slot (const PartitionStateTable *self,
           const PartitionShard *shard,
           const guint64 *key,
           guint64 hash)
{
  const guint entry_words = self->key_words + self->count_words;
  guint64 *first = shard->entries;
  const guint64 *end = first + shard->n_slots * entry_words;
  guint64 *slot = get_home (self, shard, hash);

  while (slot[0] != 0 && !partition_words_equal (slot, key, self->key_words))
    slot = slot + entry_words < end ? slot + entry_words : first;
  return slot;
}

static guint64 *
require_words (const PartitionStateTable *self, gsize n_words)
{
  guint64 *words = partition_memory_new (self->budget, n_words, sizeof *words);

  if (words == NULL)
    tsr_budget_stop (self->budget, TSR_STOP_MEMORY);
  return words;
}

static gboolean
grow (PartitionStateTable *self, PartitionShard *shard)
{
  const guint entry_words = self->key_words + self->count_words;
  const gsize n_wanted = MAX (shard->n_used + BATCH, self->n_expected >> self->shard_bits);
  PartitionShard grown = { .n_slots = 2 * n_wanted };
  const guint64 *entry = shard->entries;

  grown.entries = require_words (self, grown.n_slots * entry_words);
  if (grown.entries == NULL)
    return FALSE;

  for (gsize i = 1; i <= shard->n_slots; i++, entry += entry_words)
    {
      if (entry[0] != 0)
        partition_words_copy (find_slot (self, &grown, entry,
                                         partition_words_hash (entry, self->key_words, self->salt)),
                              entry, entry_words);
      if (i % SLOTS_PER_SPEND == 0 && !tsr_budget_spend (self->budget, SLOTS_PER_SPEND))
        {
          partition_memory_free (grown.entries);
          return FALSE;
        }
    }
  partition_memory_free (shard->entries);
  shard->entries = grown.entries;
  shard->n_slots = grown.n_slots;
  return TRUE;
}

/* A waiting entry has its hash in front. */
static inline guint64 *
get_waiting (const PartitionStateTableWriter *self, guint shard, guint index)
{
  return self->entries +
         (gsize) (shard * BATCH + index) * (1 + self->table->key_words + self->table->count_words);
}

static void
insert_waiting (PartitionStateTableWriter *self, guint index)
{
  PartitionStateTable *table = self->table;
  PartitionShard *shard = &table->shards[index];

  for (guint i = 0; i < self->n_waiting[index]; i++)
    __builtin_prefetch (get_home (table, shard, get_waiting (self, index, i)[0]), 1);

  for (guint i = 0; i < self->n_waiting[index]; i++)
    {
      const guint64 *waiting = get_waiting (self, index, i);
      guint64 *slot = find_slot (table, shard, waiting + 1, waiting[0]);

      shard->n_used += slot[0] == 0;
      partition_words_copy (slot, waiting + 1, table->key_words);
      if (!partition_words_add (slot + table->key_words, waiting + 1 + table->key_words,
                                table->count_words))
        g_atomic_int_set (&table->has_overflowed, TRUE);
    }
}

static gboolean
flush_shard (PartitionStateTableWriter *self, guint index)
{
  PartitionShard *shard = &self->table->shards[index];
  gboolean has_room;

  g_mutex_lock (&shard->mutex);
  has_room =
      shard->n_used + self->n_waiting[index] <= shard->n_slots / 4 * 3 || grow (self->table, shard);
  if (has_room)
    insert_waiting (self, index);
  g_mutex_unlock (&shard->mutex);
  self->n_waiting[index] = 0;
  return has_room;
}

gboolean
partition_state_table_writer_init (PartitionStateTableWriter *self, PartitionStateTable *table)
{
  const gsize entry_words = 1 + table->key_words + table->count_words;

  *self = (PartitionStateTableWriter){ .table = table };
  self->entries = require_words (table, BATCH * entry_words << table->shard_bits);
  return self->entries != NULL;
}

gboolean
partition_state_table_writer_add (PartitionStateTableWriter *self,
                                  const guint64 *key,
                                  const guint64 *count,
                                  guint count_words)
{
  const PartitionStateTable *table = self->table;
  const guint64 hash = partition_words_hash (key, table->key_words, table->salt);
  const guint shard = hash >> 32 & ((1U << table->shard_bits) - 1);
  guint64 *waiting = get_waiting (self, shard, self->n_waiting[shard]++);

  waiting[0] = hash;
  partition_words_copy (waiting + 1, key, table->key_words);
  for (guint i = 0; i < table->count_words; i++)
    waiting[1 + table->key_words + i] = i < count_words ? count[i] : 0;
  return self->n_waiting[shard] < BATCH || flush_shard (self, shard);
}

gboolean
partition_state_table_writer_flush (PartitionStateTableWriter *self)
{
  for (guint shard = 0; shard < 1U << self->table->shard_bits; shard++)
    if (self->n_waiting[shard] > 0 && !flush_shard (self, shard))
      return FALSE;
  return TRUE;
}

void
partition_state_table_writer_clear (PartitionStateTableWriter *self)
{
  partition_memory_free (self->entries);
}
