/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "puzzles/partition/engine/count/partition-count.h"
#include "puzzles/partition/engine/count/partition-list.h"

G_BEGIN_DECLS

/* Grids that own their cells, and are freed with g_free(). */
PartitionGrid *count_grid_new (guint rows, guint columns, guint groups);
/* @text has a digit or # for each cell. */
PartitionGrid *count_grid_new_from_text (guint rows, guint columns, guint groups, const char *text);
/* Up to @max_cells (at least 12) cells and maybe holes, with a size and sum that divide evenly. */
PartitionGrid *count_grid_new_random (TsrRandom *random, guint max_cells, guint max_groups);
guint8 *count_grid_get_cells (PartitionGrid *grid);

/* Whether the cells in the bits of @set are connected. The grid has at most 64 cells. */
gboolean count_is_connected (const PartitionGrid *grid, guint64 set);
/* The labels of each solution, as a set of GBytes. */
GHashTable *count_brute_force (const PartitionGrid *grid);

typedef struct
{
  guint64 limit; /* 0 for none */
  guint64 n_seen;
} CountTally;

/* A PartitionVisitFunc for a CountTally. */
gboolean count_tally_solution (const guint32 *labels, gpointer user_data);
void count_assert_equals (const mpz_t count, const char *expected);

typedef PartitionOutcome (*CountFunc) (const PartitionGrid *grid,
                                       TsrBudget *budget,
                                       PartitionBoundFunc on_bound,
                                       gpointer user_data,
                                       mpz_t count);
typedef PartitionOutcome (*ListFunc) (const PartitionGrid *grid,
                                      TsrBudget *budget,
                                      PartitionVisitFunc visit,
                                      gpointer user_data);

typedef struct
{
  const char *name;
  CountFunc count;
  ListFunc list; /* NULL if it only counts */
  guint max_groups;
} CountMethod;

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
