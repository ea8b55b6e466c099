/* SPDX-License-Identifier: MIT */

#include "partition-job.h"

void
partition_job_clear (PartitionJob *self)
{
  g_clear_slist (&self->blocks, g_free);
  if (self->reserved > 0)
    tsr_budget_release (self->budget, self->reserved);
  self->reserved = 0;
}

gpointer
partition_job_alloc (PartitionJob *self, gsize n_items, gsize item_size)
{
  gpointer block = NULL;
  gsize bytes;

  if (!self->starved && g_size_checked_mul (&bytes, MAX (n_items, 1), item_size) &&
      tsr_budget_reserve (self->budget, bytes))
    {
      self->reserved += bytes;
      block = g_try_malloc0 (bytes);
    }

  if (block == NULL)
    self->starved = TRUE;
  else
    self->blocks = g_slist_prepend (self->blocks, block);
  return block;
}

void
partition_job_bill (PartitionJob *self)
{
  self->stopped = !tsr_budget_spend (self->budget, self->unbilled);
  self->unbilled = 0;
}
