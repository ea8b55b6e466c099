/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Changes the grid: its size, its number of groups, and its cells by keyboard or keypad. */
#define PARTITION_TYPE_EDITOR_MODEL (partition_editor_model_get_type ())
G_DECLARE_FINAL_TYPE (
    PartitionEditorModel, partition_editor_model, PARTITION, EDITOR_MODEL, TsrModel)

G_END_DECLS
