/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grid.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The root of the Partition tab, which welcomes a new user and leaves all else to its parts. */
#define PARTITION_TYPE_MODEL (partition_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionModel, partition_model, PARTITION, MODEL, TsrModel)

/* For a part: puts what each group needs, or why there can be none, in the status line. */
void partition_model_put_target (gpointer self, const PartitionGrid *grid);

/* For a part: activates its @action, which shows a solution, but asks first during a game. */
void partition_model_spoil (gpointer self, const char *action);
/* For a part that has shown a solution, which is help in any game on this grid. */
void partition_model_note_answer (gpointer self);

G_END_DECLS
