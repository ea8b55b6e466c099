/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "partition-hint.h"

G_BEGIN_DECLS

/* The lowest technique that adds to @marks. Failing that, a join of @solution, which must keep the
 * marks. NULL if there is no @solution to fall back on, or nothing left to mark, or a broken
 * region, or if @budget stops.
 *
 * More marks never make a deduction harder, so hints from any right marks finish what grading
 * finished. Generator 2 depends on every choice that is made here. */
PartitionHint *partition_ladder_find_hint (const PartitionGrid *grid,
                                           const guint8 *marks,
                                           const guint32 *solution,
                                           TsrBudget *budget);

G_END_DECLS
