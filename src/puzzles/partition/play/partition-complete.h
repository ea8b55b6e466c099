/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-budget.h"
#include "partition-marks.h"

G_BEGIN_DECLS

/* Decides whether a solution keeps all of @marks, and if so fills @labels with one. */
PartitionOutcome partition_complete (const PartitionGrid *grid,
                                     const guint8 *marks,
                                     TsrBudget *budget,
                                     guint32 *labels);

G_END_DECLS
