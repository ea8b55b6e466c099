/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-json.h"
#include "puzzles/partition/partition-grid.h"

G_BEGIN_DECLS

/* A player's marks, clock and settings on one grid: immutable and atomically ref-counted. */
typedef struct _PartitionGame PartitionGame;

PartitionGame *partition_game_ref (const PartitionGame *self);
void partition_game_unref (PartitionGame *self);
gsize partition_game_get_weight (const PartitionGame *self);

/* Adds members to an open object, and reads them back from an untrusted one. */
void partition_game_save (const PartitionGame *self, JsonBuilder *builder);
PartitionGame *partition_game_load (JsonObject *object, const PartitionGrid *grid, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGame, partition_game_unref)

G_END_DECLS
