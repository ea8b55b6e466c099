/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* Remembers how many ways there are to split sets of cells. It grows while the budget lets it, and
 * then forgets what was cheapest to find. Safe from any thread. */
typedef struct _PartitionCache PartitionCache;

PartitionCache *
partition_cache_new (guint key_words, guint count_words, gsize max_bytes, TsrBudget *budget);
void partition_cache_free (PartitionCache *self);

/* A key is never all zeros. */
gboolean partition_cache_lookup (PartitionCache *self, const guint64 *key, guint64 *count);
void partition_cache_store (PartitionCache *self,
                            const guint64 *key,
                            const guint64 *count,
                            guint64 effort);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionCache, partition_cache_free)

G_END_DECLS
