/* SPDX-License-Identifier: MIT */

#pragma once

#include <gmp.h>

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* Called now and then, from one thread at a time, with a proved lower bound that has grown. */
typedef void (*PartitionBoundFunc) (const mpz_t at_least, gpointer user_data);

/* Sets @count to the exact number of solutions; 0 is PARTITION_NONE. When it is stopped, @count is
 * 0 too. @on_bound can be NULL. */
PartitionOutcome partition_count (const PartitionGrid *grid,
                                  TsrBudget *budget,
                                  PartitionBoundFunc on_bound,
                                  gpointer user_data,
                                  mpz_t count);

G_END_DECLS
