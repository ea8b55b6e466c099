/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/partition/model/partition-game.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_RULE_ONE_EXIT,   /* an unfinished region can only grow one way */
  PARTITION_RULE_ONLY_GROUP, /* one group can hold the cell */
  PARTITION_RULE_ALWAYS,     /* every group that can hold the cell holds the neighbour */
  PARTITION_RULE_NEVER,      /* none does */
  PARTITION_RULE_SEARCH,     /* no deduction was found, so it is read off a solution */
} PartitionRule;

/* A hint is given away a step at a time. */
typedef enum
{
  PARTITION_STAGE_WHERE,
  PARTITION_STAGE_WHY,
  PARTITION_STAGE_MOVE,
} PartitionStage;

typedef struct
{
  PartitionRule rule;
  PartitionDifficulty level; /* PARTITION_UNGRADED for a search */
  guint cell;
  guint neighbor;

  PartitionMark mark; /* the move puts it on each of the edges */
  GArray *edges;      /* of guint */

  guint n_groups; /* how many can hold the cell, or 0 if they were not counted */
  GArray *reach;  /* of guint: the cells of all those groups */
  /* Above the easy level: the cells of one group that was ruled out, and a cell that it strands. */
  GArray *example;
  guint stranded;
} PartitionHint;

/* The simplest deduction from @marks. Failing that, a move of @solution, which must keep the
 * marks. NULL if there is no @solution to fall back on, or nothing left to do, or a broken region.
 */
PartitionHint *partition_hint_find (const PartitionGrid *grid,
                                    const guint8 *marks,
                                    const guint32 *solution,
                                    TsrBudget *budget);
void partition_hint_free (PartitionHint *self);

void partition_hint_apply (const PartitionHint *self, guint8 *marks);
/* Translated sentences. */
char *partition_hint_describe (const PartitionHint *self,
                               const PartitionGrid *grid,
                               PartitionStage stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionHint, partition_hint_free)

G_END_DECLS
