/* SPDX-License-Identifier: MIT */

#include "partition-cache.h"

#include "puzzles/partition/engine/parts/partition-memory.h"
#include "puzzles/partition/engine/parts/partition-words.h"

#define SHARD_BITS 8
#define BUCKET_ENTRIES 4
#define BUCKETS_PER_SPEND 4096

/* An entry is the effort, which is 0 if it is empty, then the key, then the count. */
typedef struct
{
  GMutex mutex;
  guint64 *entries;
  gsize n_buckets;
  gsize n_used;
  gboolean is_full_grown;
} Shard;

struct _PartitionCache
{
  guint key_words;
  guint count_words;
  guint entry_words;
  gsize max_shard_bytes;
  TsrBudget *budget;
  Shard shards[1 << SHARD_BITS];
};

PartitionCache *
partition_cache_new (guint key_words, guint count_words, gsize max_bytes, TsrBudget *budget)
{
  PartitionCache *self = g_new0 (PartitionCache, 1);

  self->key_words = key_words;
  self->count_words = count_words;
  self->entry_words = 1 + key_words + count_words;
  self->max_shard_bytes = max_bytes >> SHARD_BITS;
  self->budget = budget;
  for (guint i = 0; i < G_N_ELEMENTS (self->shards); i++)
    g_mutex_init (&self->shards[i].mutex);
  return self;
}

void
partition_cache_free (PartitionCache *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->shards); i++)
    {
      g_mutex_clear (&self->shards[i].mutex);
      partition_memory_free (self->shards[i].entries);
    }
  g_free (self);
}

/* The entry for @key, or else the one that is the least loss. */
static inline guint64 *
find_entry (const PartitionCache *self, const Shard *shard, const guint64 *key, guint64 hash)
{
  const gsize bucket = ((hash & G_MAXUINT32) * shard->n_buckets) >> 32;
  guint64 *entry = shard->entries + bucket * BUCKET_ENTRIES * self->entry_words;
  guint64 *cheapest = entry;

  for (guint i = 0; i < BUCKET_ENTRIES; i++, entry += self->entry_words)
    {
      if (entry[0] == 0 || partition_words_equal (entry + 1, key, self->key_words))
        return entry;
      if (entry[0] < cheapest[0])
        cheapest = entry;
    }
  return cheapest;
}

static void
grow (PartitionCache *self, Shard *shard)
{
  const gsize bucket_bytes = sizeof (guint64) * BUCKET_ENTRIES * self->entry_words;
  Shard grown = { .n_buckets =
                      MIN (2 * shard->n_buckets + 2, self->max_shard_bytes / bucket_bytes) };
  const guint64 *entry = shard->entries;

  if (grown.n_buckets > shard->n_buckets)
    grown.entries = partition_memory_new (self->budget, grown.n_buckets, bucket_bytes);
  if (grown.entries == NULL)
    {
      shard->is_full_grown = TRUE;
      return;
    }

  for (gsize i = 1; i <= shard->n_buckets * BUCKET_ENTRIES; i++, entry += self->entry_words)
    {
      if (entry[0] != 0)
        partition_words_copy (find_entry (self, &grown, entry + 1,
                                          partition_words_hash (entry + 1, self->key_words, 0)),
                              entry, self->entry_words);
      if (i % BUCKETS_PER_SPEND == 0 && !tsr_budget_spend (self->budget, BUCKETS_PER_SPEND))
        break;
    }
  partition_memory_free (shard->entries);
  shard->entries = grown.entries;
  shard->n_buckets = grown.n_buckets;
}

gboolean
partition_cache_lookup (PartitionCache *self, const guint64 *key, guint64 *count)
{
  const guint64 hash = partition_words_hash (key, self->key_words, 0);
  Shard *shard = &self->shards[hash >> (64 - SHARD_BITS)];
  gboolean is_known = FALSE;

  g_mutex_lock (&shard->mutex);
  if (shard->n_buckets > 0)
    {
      const guint64 *entry = find_entry (self, shard, key, hash);

      is_known = partition_words_equal (entry + 1, key, self->key_words);
      if (is_known)
        partition_words_copy (count, entry + 1 + self->key_words, self->count_words);
    }
  g_mutex_unlock (&shard->mutex);
  return is_known;
}

void
partition_cache_store (PartitionCache *self,
                       const guint64 *key,
                       const guint64 *count,
                       guint64 effort)
{
  const guint64 hash = partition_words_hash (key, self->key_words, 0);
  Shard *shard = &self->shards[hash >> (64 - SHARD_BITS)];

  g_mutex_lock (&shard->mutex);
  if (!shard->is_full_grown && shard->n_used >= shard->n_buckets * BUCKET_ENTRIES / 2)
    grow (self, shard);
  if (shard->n_buckets > 0)
    {
      guint64 *entry = find_entry (self, shard, key, hash);

      shard->n_used += entry[0] == 0;
      entry[0] = effort + 1;
      partition_words_copy (entry + 1, key, self->key_words);
      partition_words_copy (entry + 1 + self->key_words, count, self->count_words);
    }
  g_mutex_unlock (&shard->mutex);
}
