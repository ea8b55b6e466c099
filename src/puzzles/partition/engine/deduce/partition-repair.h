/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-marks.h"

G_BEGIN_DECLS

/* Reshapes the solution @labels into one that keeps @marks, by annealing. That is quick where
 * solutions abound, and proves nothing when it gives up, which leaves @labels as they were. Marks
 * beside a hole are ignored. */
gboolean partition_repair (const PartitionGrid *grid,
                           const guint8 *marks,
                           TsrBudget *budget,
                           guint32 *labels);

G_END_DECLS
