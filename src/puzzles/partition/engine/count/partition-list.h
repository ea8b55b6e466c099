/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* @labels last only for the call. Returns whether to go on. */
typedef gboolean (*PartitionVisitFunc) (const guint32 *labels, gpointer user_data);

/* Visits each solution once, on this thread, in bounded memory and always in the same order.
 * PARTITION_SOLVED means that there was one, and that all were visited or @visit had enough. */
PartitionOutcome partition_list (const PartitionGrid *grid,
                                 TsrBudget *budget,
                                 PartitionVisitFunc visit,
                                 gpointer user_data);

G_END_DECLS
