/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-shapes.h"
#include "partition-tiling.h"
#include "puzzles/partition/model/partition-game.h"

G_BEGIN_DECLS

/* Changes the digits of a planted solution, keeping its sums, to make it easier or harder to
 * deduce. Its cost is that of its PartitionPlan: at 0 the puzzle is easy.
 *
 * Only integers and counts decide anything, and never the order in which the shapes are listed. */
typedef struct _PartitionTuner PartitionTuner;

/* Plants random digits in @tiling. All three must outlive it. */
PartitionTuner *partition_tuner_new (const PartitionShapes *shapes,
                                     const PartitionTiling *tiling,
                                     TsrRandom *random);
void partition_tuner_free (PartitionTuner *self);

/* Spends a few milliseconds on bringing the cost down to @goal. */
void partition_tuner_ease (PartitionTuner *self, guint goal, TsrBudget *budget);
/* Tries a change of two digits that leaves more to rule out. Returns the new grade if that is
 * within @limit, and otherwise takes the change back and returns PARTITION_UNGRADED. */
PartitionDifficulty
partition_tuner_harden (PartitionTuner *self, PartitionDifficulty limit, TsrBudget *budget);
/* PARTITION_UNGRADED if deductions up to @limit do not solve it, or are not worth trying. */
PartitionDifficulty
partition_tuner_grade (const PartitionTuner *self, PartitionDifficulty limit, TsrBudget *budget);

/* Above this cost, deductions up to @limit hardly ever solve a puzzle. */
static inline guint
partition_tuner_get_reach (PartitionDifficulty limit)
{
  if (limit == PARTITION_EASY)
    return 0;
  return limit == PARTITION_MEDIUM ? 4 : 12;
}

guint partition_tuner_get_cost (const PartitionTuner *self);
const PartitionGrid *partition_tuner_get_grid (const PartitionTuner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionTuner, partition_tuner_free)

G_END_DECLS
