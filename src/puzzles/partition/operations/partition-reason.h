/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"
#include "puzzles/partition/engine/proof/partition-proof-check.h"
#include "puzzles/partition/model/partition-grouping.h"

G_BEGIN_DECLS

/* Why a grid has no solution, as it is shown. */
typedef struct
{
  PartitionProof *proof;
  gboolean is_checked;        /* otherwise it rests on the search alone */
  gint64 figures[2];          /* that the check found, for the text */
  PartitionGrouping *shading; /* the cells that the text speaks of, or NULL */
} PartitionReason;

/* Takes @proof, and checks it unless that takes too long. A flaw is TSR_ERROR_WRONG_ANSWER. */
PartitionReason *partition_reason_new (PartitionProof *proof,
                                       const PartitionGrid *grid,
                                       TsrBudget *budget,
                                       GError **error);
PartitionReason *partition_reason_ref (PartitionReason *self);
void partition_reason_unref (PartitionReason *self);

char *partition_reason_describe (const PartitionReason *self, const PartitionGrid *grid);
/* Makes @result say that there is no solution, and why. */
void partition_reason_explain (const PartitionReason *self, TsrResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionReason, partition_reason_unref)

G_END_DECLS
