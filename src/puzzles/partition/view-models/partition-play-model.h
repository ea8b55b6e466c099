/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Play mode: the game's progress, and a card for checks, hints and the finish. */
#define PARTITION_TYPE_PLAY_MODEL (partition_play_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionPlayModel, partition_play_model, PARTITION, PLAY_MODEL, TsrModel)

G_END_DECLS
