/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-methods.h"

G_BEGIN_DECLS

/* Decides @field, and when it is solved gives each of its cells a group in @labels, by site.
 * With @only, no other method runs, and the outcome is "stopped" if it gives up. Unless
 * @proof is NULL, "none" sets it, with sites for cells. */
PartitionOutcome partition_portfolio_run (const PartitionField *field,
                                          const PartitionMethod *only,
                                          guint64 seed,
                                          TsrBudget *budget,
                                          guint32 *labels,
                                          PartitionProof **proof);

G_END_DECLS
