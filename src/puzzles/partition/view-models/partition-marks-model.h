/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/operations/partition-advice.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Shows a game on the board, and turns what happens there into moves. Its "solved" and "finished"
 * properties can lag behind on a large grid, which is painted on another thread. */
#define PARTITION_TYPE_MARKS_MODEL (partition_marks_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionMarksModel, partition_marks_model, PARTITION, MARKS_MODEL, TsrModel)

/* Draws the hint of @advice, if there is one. */
void partition_marks_model_show_hint (PartitionMarksModel *self,
                                      const PartitionAdvice *advice,
                                      PartitionStage stage);

G_END_DECLS
