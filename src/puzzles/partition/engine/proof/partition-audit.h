/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-i18n.h"
#include "partition-proof-check.h"

G_BEGIN_DECLS

#define PARTITION_FLAW_MISFIT N_ ("The proof does not fit this grid.")
#define PARTITION_FLAW_NO_DEAD_END N_ ("The trace gives up where the search could go on.")
#define PARTITION_FLAW_UNFINISHED N_ ("The trace ends before every case is ruled out.")

/* The check of one proof, on a piece that has the size and the sum of its groups. */
typedef struct
{
  const PartitionGrid *grid;
  const PartitionProof *proof;
  TsrBudget *budget;
  PartitionEvidence *evidence;
  guint64 n_steps;

  int size; /* of each group */
  int sum;
  guint groups; /* in the piece */
  guint32 *cells;
  guint n_cells;
  guint8 *is_in_piece;
  guint32 (*beside)[4]; /* for each cell of the piece; itself where it has no neighbour */
} PartitionAudit;

static inline gboolean
partition_audit_has_cell (const PartitionAudit *self, gint64 cell)
{
  return cell >= 0 && cell < partition_grid_count_cells (self->grid) && self->is_in_piece[cell];
}

/* FALSE once in a while if the budget has stopped. */
static inline gboolean
partition_audit_step (PartitionAudit *self)
{
  return ++self->n_steps % 4096 != 0 || tsr_budget_spend (self->budget, 4096);
}

const char *partition_audit_cell (PartitionAudit *self);
const char *partition_audit_weights (PartitionAudit *self);
const char *partition_audit_cover (PartitionAudit *self);
const char *partition_audit_coloring (PartitionAudit *self);

G_END_DECLS
