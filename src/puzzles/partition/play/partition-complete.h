/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-budget.h"
#include "partition-marks.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_BY_LISTING = 1 << 0,
  PARTITION_BY_GROWING = 1 << 1,
} PartitionWays;

/* Decides whether a solution keeps all of @marks, and if so fills @labels with one. */
PartitionOutcome partition_complete (const PartitionGrid *grid,
                                     const guint8 *marks,
                                     TsrBudget *budget,
                                     guint32 *labels);

/* The same in only some @ways, so that each can be tested alone. */
PartitionOutcome partition_complete_by (const PartitionGrid *grid,
                                        const guint8 *marks,
                                        PartitionWays ways,
                                        TsrBudget *budget,
                                        guint32 *labels);

G_END_DECLS
