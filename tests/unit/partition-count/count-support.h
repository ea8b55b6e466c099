/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/count/partition-count-methods.h"
#include "unit/partition-solver/solver-support.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 limit; /* 0 for none */
  guint64 n_seen;
} CountTally;

/* A PartitionVisitFunc for a CountTally. */
gboolean count_tally_solution (const guint32 *labels, gpointer user_data);
void count_assert_equals (const mpz_t count, const char *expected);

typedef struct
{
  const char *name;
  PartitionCountMethod *count; /* these two are NULL for all together */
  PartitionListMethod *list;
  guint max_groups;
  gboolean lists; /* those that do also know marks */
} CountMethod;

PartitionOutcome
count_run (const CountMethod *method, const SolverCase *puzzle, TsrBudget *budget, mpz_t count);

typedef enum
{
  COUNT_ALL,
  COUNT_MANY_GROUPS,
  COUNT_LISTERS,
} CountSelection;

/* Adds a test under @path for each method alone and for all together, which is given its
 * CountMethod. */
void count_add_tests (const char *path, CountSelection selection, GTestDataFunc test);

G_END_DECLS
