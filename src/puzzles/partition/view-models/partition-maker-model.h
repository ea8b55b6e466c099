/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Generates a puzzle, the puzzle of the day or a booklet, in Play mode and in Set mode. */
#define PARTITION_TYPE_MAKER_MODEL (partition_maker_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionMakerModel, partition_maker_model, PARTITION, MAKER_MODEL, TsrModel)

/* Makes the puzzle of a Julian @day, and then opens it. */
void partition_maker_model_generate_day (PartitionMakerModel *self, guint day);
/* The options that generate as many puzzles as are asked for, from a new seed. */
TsrOptions *partition_maker_model_dup_batch_options (PartitionMakerModel *self);

G_END_DECLS
