/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "partition-region-graph.h"

G_BEGIN_DECLS

/* The top of the ladder: the techniques that go through the groups which can hold a region. Returns
 * the hint of least effort, or NULL. No lower technique may apply. */
PartitionHint *partition_few_groups_find_hint (PartitionRegionGraph *graph, TsrBudget *budget);

G_END_DECLS
