/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Set mode: how many solutions the grid has, and digits to change. */
#define PARTITION_TYPE_SET_MODEL (partition_set_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionSetModel, partition_set_model, PARTITION, SET_MODEL, TsrModel)

G_END_DECLS
