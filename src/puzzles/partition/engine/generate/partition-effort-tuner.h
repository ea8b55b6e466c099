/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "partition-tiling.h"
#include "puzzles/partition/model/partition-game.h"

G_BEGIN_DECLS

/* A plump group holds so many smaller shapes that no digits make it quick to find. This reshapes
 * the groups of @tiling to suit their size. */
void partition_thin_for_effort (PartitionTiling *tiling, TsrRandom *random);

/* Generator 2: looks for @digits, one for each cell, with which the ladder of hints leads to
 * @tiling and grades the puzzle as @wanted. The tiling can have holes.
 *
 * After a fixed amount of work it returns a lower grade, or PARTITION_UNGRADED if the digits are of
 * no use. Another call or another tiling may then do better.
 * Only integers and counts decide anything. */
PartitionDifficulty partition_tune_effort (const PartitionTiling *tiling,
                                           PartitionDifficulty wanted,
                                           TsrRandom *random,
                                           TsrBudget *budget,
                                           guint8 *digits);

G_END_DECLS
