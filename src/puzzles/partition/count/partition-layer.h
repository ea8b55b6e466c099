/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-block.h"

G_BEGIN_DECLS

#define PARTITION_LAYER_SHARD_BITS 6
#define PARTITION_LAYER_SHARDS (1 << PARTITION_LAYER_SHARD_BITS)

/* An entry is a key and then a count. One whose first word is 0 is empty. */
typedef struct
{
  GMutex mutex;
  PartitionBlock entries;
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
  PartitionShard shards[PARTITION_LAYER_SHARDS];
} PartitionLayer;

/* Gathers entries by shard, so that one lock and one round of prefetching serve many. */
typedef struct
{
  PartitionLayer *layer;
  PartitionBlock entries;
  guint n_waiting[PARTITION_LAYER_SHARDS];
} PartitionLayerWriter;

/* Layers that feed each other need different @salt, or else the entries arrive in clumps. */
PartitionLayer *partition_layer_new (
    guint key_words, guint count_words, gsize n_expected, guint64 salt, TsrBudget *budget);
void partition_layer_free (PartitionLayer *self);
gsize partition_layer_get_size (const PartitionLayer *self);

/* Each of these returns FALSE when the budget has stopped, as it does when memory runs out. */
gboolean partition_layer_writer_init (PartitionLayerWriter *self, PartitionLayer *layer);
/* Adds @count, which can have fewer words than the layer's, to that of @key. */
gboolean partition_layer_writer_add (PartitionLayerWriter *self,
                                     const guint64 *key,
                                     const guint64 *count,
                                     guint count_words);
gboolean partition_layer_writer_flush (PartitionLayerWriter *self);
void partition_layer_writer_clear (PartitionLayerWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionLayer, partition_layer_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionLayerWriter, partition_layer_writer_clear)

G_END_DECLS
