/* SPDX-License-Identifier: MIT */

#pragma once

#include <gmp.h>

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-marks.h"
#include "puzzles/partition/model/partition-proof.h"

G_BEGIN_DECLS

/* Its solutions are those of the grid that keep every mark. It owns nothing. */
typedef struct
{
  PartitionGrid grid;
  const guint8 *marks; /* a PartitionMark for each edge, or NULL */
} PartitionProblem;

/* @labels last only for the call. Returns whether to go on. */
typedef gboolean (*PartitionVisitFunc) (const guint32 *labels, gpointer user_data);
/* Called now and then, from one thread at a time, with a proved lower bound that has grown. */
typedef void (*PartitionBoundFunc) (const mpz_t at_least, gpointer user_data);

/* What a second method made of a count. */
typedef enum
{
  PARTITION_RECOUNT_UNFINISHED,
  PARTITION_RECOUNT_AGREES,
  PARTITION_RECOUNT_DIFFERS,
} PartitionRecount;

/* Fills @labels when it is solved. On one thread, a @seed repeats exactly. */
PartitionOutcome
partition_solve (const PartitionProblem *problem, guint64 seed, TsrBudget *budget, guint32 *labels);

/* The same with no marks, and with PARTITION_NONE it sets @proof, which is not checked yet. */
PartitionOutcome partition_solve_or_refute (const PartitionGrid *grid,
                                            guint64 seed,
                                            TsrBudget *budget,
                                            guint32 *labels,
                                            PartitionProof **proof);

/* Visits each solution once, on this thread, in bounded memory and always in the same order.
 * PARTITION_SOLVED means that there was one, and that all were visited or @visit had enough. */
PartitionOutcome partition_list (const PartitionProblem *problem,
                                 TsrBudget *budget,
                                 PartitionVisitFunc visit,
                                 gpointer user_data);

/* Sets @count to the exact number of solutions; 0 is PARTITION_NONE. When it is stopped, @count is
 * 0 too. @on_bound can be NULL. Unless @recount is, a second method gets a moment to check it. */
PartitionOutcome partition_count (const PartitionProblem *problem,
                                  TsrBudget *budget,
                                  PartitionBoundFunc on_bound,
                                  gpointer user_data,
                                  mpz_t count,
                                  PartitionRecount *recount);

G_END_DECLS
