/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-memory.h"

G_BEGIN_DECLS

#define PARTITION_STATE_TABLE_SHARD_BITS 6
#define PARTITION_STATE_TABLE_SHARDS (1 << PARTITION_STATE_TABLE_SHARD_BITS)

/* An entry is a key and then a count. One whose first word is 0 is empty. */
typedef struct
{
  GMutex mutex;
  guint64 *entries;
  gsize n_slots;
  gsize n_used;
} PartitionShard;

/* A map from states to counts that never forgets. Threads fill it through writers. */
typedef struct
{
  TsrBudget *budget;
  guint key_words;
  guint count_words;
  guint shard_bits;
  guint64 salt;
  gsize n_expected;
  int has_overflowed; /* whether a count was too large for its words */
  PartitionShard shards[PARTITION_STATE_TABLE_SHARDS];
} PartitionStateTable;

/* Gathers entries by shard, so that one lock and one round of prefetching serve many. */
typedef struct
{
  PartitionStateTable *table;
  guint64 *entries;
  guint n_waiting[PARTITION_STATE_TABLE_SHARDS];
} PartitionStateTableWriter;

/* Tables that feed each other need different @salt, or else the entries arrive in clumps. */
PartitionStateTable *partition_state_table_new (
    guint key_words, guint count_words, gsize n_expected, guint64 salt, TsrBudget *budget);
void partition_state_table_free (PartitionStateTable *self);
gsize partition_state_table_get_size (const PartitionStateTable *self);

/* Each of these returns FALSE when the budget has stopped, as it does when memory runs out. */
gboolean partition_state_table_writer_init (PartitionStateTableWriter *self,
                                            PartitionStateTable *table);
/* Adds @count, which can have fewer words than the table's, to that of @key. */
gboolean partition_state_table_writer_add (PartitionStateTableWriter *self,
                                           const guint64 *key,
                                           const guint64 *count,
                                           guint count_words);
gboolean partition_state_table_writer_flush (PartitionStateTableWriter *self);
void partition_state_table_writer_clear (PartitionStateTableWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionStateTable, partition_state_table_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionStateTableWriter, partition_state_table_writer_clear)

G_END_DECLS
