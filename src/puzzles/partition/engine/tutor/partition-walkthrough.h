/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "partition-hint.h"
#include "puzzles/partition/model/partition-game.h"

G_BEGIN_DECLS

/* Each step looks at the whole board, so the time grows with the square of this. */
#define PARTITION_MAX_WALKTHROUGH_CELLS 2500

/* The hints that lead from a blank board to a mark on every edge. */
typedef struct
{
  GPtrArray *steps; /* of PartitionHint */
  guint effort;     /* of all steps */
  guint most_tries; /* of one step */
  guint n_searches;
  /* PARTITION_UNGRADED unless deductions alone finish it, which proves that it has one solution. */
  PartitionDifficulty difficulty;
} PartitionWalkthrough;

/* Where no technique applies it takes a join from @solution and reports its progress, or without
 * one ends there. It also ends when @budget stops. */
PartitionWalkthrough *
partition_walkthrough_new (const PartitionGrid *grid, const guint32 *solution, TsrBudget *budget);
void partition_walkthrough_free (PartitionWalkthrough *self);

/* The grade of a walkthrough with no solution to fall back on. */
PartitionRating partition_rate (const PartitionGrid *grid, TsrBudget *budget);

/* The marks after the first @n_steps. */
guint8 *partition_walkthrough_dup_marks (const PartitionWalkthrough *self,
                                         const PartitionGrid *grid,
                                         guint n_steps);

/* The most that a puzzle of one level may ask for. */
typedef struct
{
  guint effort;
  guint tries; /* in one step */
} PartitionLevelLimits;

PartitionLevelLimits partition_level_get_limits (PartitionDifficulty level,
                                                 const PartitionGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionWalkthrough, partition_walkthrough_free)

G_END_DECLS
