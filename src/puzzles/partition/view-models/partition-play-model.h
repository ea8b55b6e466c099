/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Advice in a game, and its lesson and its finish, each as a card. */
#define PARTITION_TYPE_PLAY_MODEL (partition_play_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionPlayModel, partition_play_model, PARTITION, PLAY_MODEL, TsrModel)

G_END_DECLS
