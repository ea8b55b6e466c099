/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* A game's "time", which runs while the game is showing and unsolved. Undo takes back moves, but
 * not the time or the hints that were spent, so it writes those into whichever state is current. */
#define PARTITION_TYPE_CLOCK_MODEL (partition_clock_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionClockModel, partition_clock_model, PARTITION, CLOCK_MODEL, TsrModel)

void partition_clock_model_count_hint (PartitionClockModel *self);

G_END_DECLS
