/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-marks.h"

G_BEGIN_DECLS

/* The solver knows nothing of marks. These are the ways round that. */
typedef enum
{
  PARTITION_BY_SOLVING, /* its answer may happen to keep them, as the only solution would */
  PARTITION_BY_LISTING, /* list the groups that keep them, deduce, and search among those left */
  PARTITION_BY_GROWING, /* try each way to finish the groups with marks, and solve the rest */
  PARTITION_BY_MENDING, /* reshape its answer to fit, and go on by growing if that fails */
} PartitionWay;

/* Decides whether a solution keeps all of @marks, and if so fills @labels with one. */
PartitionOutcome partition_solve_with_marks (const PartitionGrid *grid,
                                             const guint8 *marks,
                                             TsrBudget *budget,
                                             guint32 *labels);

/* The same in one @way alone. */
PartitionOutcome partition_solve_with_marks_by (const PartitionGrid *grid,
                                                const guint8 *marks,
                                                PartitionWay way,
                                                TsrBudget *budget,
                                                guint32 *labels);

G_END_DECLS
