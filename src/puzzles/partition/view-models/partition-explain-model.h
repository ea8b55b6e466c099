/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Steps through a whole solution. While it is "open", the board is its own. */
#define PARTITION_TYPE_EXPLAIN_MODEL (partition_explain_model_get_type ())
G_DECLARE_FINAL_TYPE (
    PartitionExplainModel, partition_explain_model, PARTITION, EXPLAIN_MODEL, TsrModel)

G_END_DECLS
