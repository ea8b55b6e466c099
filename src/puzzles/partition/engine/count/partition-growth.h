/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-count.h"
#include "partition-list.h"

G_BEGIN_DECLS

/* The method of last resort: it grows one group after another, a cell at a time, in memory that is
 * linear in the cells. It serves any grid. */
PartitionOutcome partition_growth_list (const PartitionGrid *grid,
                                        TsrBudget *budget,
                                        PartitionVisitFunc visit,
                                        gpointer user_data);
/* When stopped, it leaves a lower bound in @count. */
PartitionOutcome partition_growth_count (const PartitionGrid *grid,
                                         TsrBudget *budget,
                                         PartitionBoundFunc on_bound,
                                         gpointer user_data,
                                         mpz_t count);

G_END_DECLS
