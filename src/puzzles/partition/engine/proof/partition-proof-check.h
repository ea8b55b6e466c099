/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-proof.h"

G_BEGIN_DECLS

/* Verifies that a grid has no solution. Nothing in this folder shares logic with the solver, or
 * trusts a proof to make sense. */

/* What the checker itself worked out, for the sentence and the picture. */
typedef struct
{
  guint8 *is_shown; /* for each cell: the argument is about it */

  /* Piece: its cells and their sum. Digits: how many of those shown some group holds, or how many
   * are shown. Region: what it lacks at least, and can get at most. Weights: their total, and what
   * some group would have to weigh. Traces: the dead ends. */
  gint64 figures[2];
} PartitionEvidence;

/* Returns the flaw in @proof, as a message that is not translated yet, or NULL if it holds. A flaw
 * means nothing if @budget has stopped. */
const char *partition_proof_find_flaw (const PartitionProof *proof,
                                       const PartitionGrid *grid,
                                       TsrBudget *budget,
                                       PartitionEvidence *evidence);

static inline void
partition_evidence_clear (PartitionEvidence *self)
{
  g_clear_pointer (&self->is_shown, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionEvidence, partition_evidence_clear)

G_END_DECLS
