/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* Memory that is charged to a budget. A block of all zeros is empty. */
typedef struct
{
  gpointer data;
  gsize size;
  TsrBudget *budget;
} PartitionBlock;

/* Fills the empty @self with @size zero bytes. FALSE if they are refused. */
gboolean partition_block_try_init (PartitionBlock *self, TsrBudget *budget, gsize size);
/* The same, but a refusal stops @budget. Returns the data, or NULL. */
gpointer partition_block_init (PartitionBlock *self, TsrBudget *budget, gsize size);
/* Makes @self, which can be empty, at least @size long, with zeros after its old bytes. FALSE, and
 * no change, if that is over @max_size or is refused. */
gboolean
partition_block_try_grow (PartitionBlock *self, TsrBudget *budget, gsize size, gsize max_size);
/* Never keeps a cancelled job waiting, however large the block. */
void partition_block_clear (PartitionBlock *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionBlock, partition_block_clear)

G_END_DECLS
