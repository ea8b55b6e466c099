/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Generates a puzzle, the puzzle of the day or a booklet, in Play mode and in Set mode. */
#define PARTITION_TYPE_MAKER (partition_maker_get_type ())
G_DECLARE_FINAL_TYPE (PartitionMaker, partition_maker, PARTITION, MAKER, TsrPanel)

/* Starts on a puzzle of the chosen kind, which replaces the grid when it is ready. */
void partition_maker_generate (PartitionMaker *self);

G_END_DECLS
