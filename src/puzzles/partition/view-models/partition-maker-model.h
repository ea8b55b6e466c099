/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Generates a puzzle, the puzzle of the day or a booklet, in Play mode and in Set mode. */
#define PARTITION_TYPE_MAKER_MODEL (partition_maker_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionMakerModel, partition_maker_model, PARTITION, MAKER_MODEL, TsrModel)

G_END_DECLS
