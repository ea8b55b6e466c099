/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-state.h"

G_BEGIN_DECLS

/* A fixed collection that rises from easy to hard. Numbers run from 1 to this. */
#define PARTITION_N_STARTERS 24

PartitionDifficulty partition_starter_get_difficulty (guint number);
TsrState *partition_starter_start (guint number);

G_END_DECLS
