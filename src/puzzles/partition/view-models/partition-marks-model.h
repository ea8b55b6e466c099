/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/figures/partition-play-figure.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Shows a game or a setter's sketch on the board, and turns what happens there into moves. Its
 * "solved" and "finished" properties can lag behind on a large grid, which is painted on another
 * thread. */
#define PARTITION_TYPE_MARKS_MODEL (partition_marks_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionMarksModel, partition_marks_model, PARTITION, MARKS_MODEL, TsrModel)

/* Draws @shown, whose hint must last until the next call or the next state. */
void partition_marks_model_show_hint (PartitionMarksModel *self, PartitionHintView shown);

G_END_DECLS
