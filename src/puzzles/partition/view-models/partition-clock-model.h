/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* A game's "time", which runs while the game is in sight, unsolved and not "paused". Undo takes
 * back moves, but not time, help or a finish, so it writes those into whichever state is current,
 * and keeps the game among the saved ones. */
#define PARTITION_TYPE_CLOCK_MODEL (partition_clock_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionClockModel, partition_clock_model, PARTITION, CLOCK_MODEL, TsrModel)

/* For a hint, a check or the solution in the game. */
void partition_clock_model_count_help (PartitionClockModel *self, gboolean is_hint);
/* For a solution that was shown in any mode. */
void partition_clock_model_note_answer (PartitionClockModel *self);

G_END_DECLS
