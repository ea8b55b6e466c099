/* SPDX-License-Identifier: MIT */

#include "partition-job.h"

void
partition_job_clear (PartitionJob *self)
{
  g_clear_pointer (&self->proof, partition_proof_free);
  g_clear_slist (&self->blocks, partition_memory_free);
}

gpointer
partition_job_alloc (PartitionJob *self, gsize n_items, gsize item_size)
{
  gpointer block =
      self->starved ? NULL : partition_memory_new (self->budget, MAX (n_items, 1), item_size);

  if (block == NULL)
    self->starved = TRUE;
  else
    self->blocks = g_slist_prepend (self->blocks, block);
  return block;
}

gboolean
partition_job_require (PartitionJob *self)
{
  if (self->starved)
    tsr_budget_stop (self->budget, TSR_STOP_MEMORY);
  return !self->starved && !self->stopped;
}

PartitionProof *
partition_job_start_proof (PartitionJob *self, PartitionProofKind kind, guint32 site)
{
  g_clear_pointer (&self->proof, partition_proof_free);

  return self->proof = partition_proof_new (kind, site);
}

void
partition_job_bill (PartitionJob *self)
{
  self->stopped |= !tsr_budget_spend (self->budget, self->unbilled);
  self->unbilled = 0;
}
