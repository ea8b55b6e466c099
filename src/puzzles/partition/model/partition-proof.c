/* SPDX-License-Identifier: MIT */

#include "partition-proof.h"

const char *const partition_proof_ids[] = {
  "totals", "piece",   "too-high", "too-low",  "remainder", "cell",
  "region", "weights", "cover",    "coloring", "search",    NULL,
};

PartitionProof *
partition_proof_new (PartitionProofKind kind, guint cell)
{
  const PartitionProof proof = { kind, cell, g_array_new (FALSE, FALSE, sizeof (gint32)) };

  return g_memdup2 (&proof, sizeof proof);
}

void
partition_proof_free (PartitionProof *self)
{
  g_array_unref (self->numbers);
  g_free (self);
}

void
partition_proof_add (PartitionProof *self, gint32 number)
{
  if (self->numbers->len < PARTITION_PROOF_MAX_NUMBERS)
    g_array_append_val (self->numbers, number);
  else
    self->kind = PARTITION_PROOF_SEARCH;
}
