/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/operations/partition-advice.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Gives a hint away a stage at a time. Its action "advance" goes on, and at last makes the move. */
#define PARTITION_TYPE_HINT_MODEL (partition_hint_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionHintModel, partition_hint_model, PARTITION, HINT_MODEL, TsrModel)

/* Shows the hint of @advice. Either can be NULL. */
void partition_hint_model_set_advice (PartitionHintModel *self, const PartitionAdvice *advice);

G_END_DECLS
