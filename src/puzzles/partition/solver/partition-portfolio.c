/* SPDX-License-Identifier: MIT */

#include "partition-portfolio.h"

#include <string.h>

PartitionOutcome
partition_portfolio_run (const PartitionField *field,
                         const PartitionMethod *only,
                         guint64 seed,
                         TsrBudget *budget,
                         guint32 *labels)
{
  const PartitionMethod *method = only != NULL ? only : &partition_backtrack_method;
  g_auto (PartitionJob) job = {
    .field = field, .budget = budget, .random = tsr_random_seeded (seed, 0), .credit = G_MAXINT64
  };
  g_autofree gpointer state = g_malloc0 (method->state_size);
  PartitionVerdict verdict;

  method->init (state, &job);
  if (job.starved)
    {
      tsr_budget_stop (budget, TSR_STOP_MEMORY);
      return PARTITION_STOPPED;
    }
  verdict = method->run (state);
  if (verdict != PARTITION_VERDICT_SOLVED)
    return verdict == PARTITION_VERDICT_NONE ? PARTITION_NONE : PARTITION_STOPPED;
  memcpy (labels, job.labels, field->n_sites * sizeof *labels);
  return PARTITION_SOLVED;
}
