/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-game.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The games that are kept: lessons, starter puzzles and the days of a calendar. Each list has three
 * strings for each tile: its label, its description and its style. */
#define PARTITION_TYPE_LIBRARY_MODEL (partition_library_model_get_type ())
G_DECLARE_FINAL_TYPE (
    PartitionLibraryModel, partition_library_model, PARTITION, LIBRARY_MODEL, TsrModel)

/* Opens the lesson, the starter puzzle or the day in @which, as it was left. */
void partition_library_model_open (PartitionLibraryModel *self, const PartitionGameInfo *which);

G_END_DECLS
