/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/partition-engine.h"
#include "puzzles/partition/engine/parts/partition-field.h"

G_BEGIN_DECLS

/* The ways to list and count a field. Each hands over to the next by stopping @budget alone. */

/* The labels are by site. Unless there are marks, they are numbered by first appearance. */
typedef PartitionOutcome PartitionListMethod (const PartitionField *field,
                                              TsrBudget *budget,
                                              PartitionVisitFunc visit,
                                              gpointer user_data);
/* When stopped, it leaves a lower bound in @count. @on_bound can be NULL. */
typedef PartitionOutcome PartitionCountMethod (const PartitionField *field,
                                               TsrBudget *budget,
                                               PartitionBoundFunc on_bound,
                                               gpointer user_data,
                                               mpz_t count);

/* Exact cover, with a cache of what is known about the cells that are left. It is the method for
 * grids whose digits leave few valid groups. */
PartitionListMethod partition_cover_list;
PartitionCountMethod partition_cover_count;
/* FALSE if the groups are so few, so many or so large that other methods do better. */
gboolean partition_cover_is_promising (const PartitionField *field);

/* The last resort, which serves any field in memory that is linear in the cells. */
PartitionListMethod partition_backtrack_list;
PartitionCountMethod partition_backtrack_count;

/* partition_list(), or with @only the same by that method alone. */
PartitionOutcome partition_list_by (const PartitionProblem *problem,
                                    PartitionListMethod *only,
                                    TsrBudget *budget,
                                    PartitionVisitFunc visit,
                                    gpointer user_data);

G_END_DECLS
