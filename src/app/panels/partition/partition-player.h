/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/board/tsr-board.h"
#include "app/document/tsr-document.h"
#include "puzzles/partition/figures/partition-play-figure.h"

G_BEGIN_DECLS

/* Shows a game on the board, and turns what happens there into moves. It does nothing unless the
 * document is in Play mode. */
#define PARTITION_TYPE_PLAYER (partition_player_get_type ())
G_DECLARE_FINAL_TYPE (PartitionPlayer, partition_player, PARTITION, PLAYER, GObject)

PartitionPlayer *partition_player_new (TsrDocument *document, TsrBoard *board);

/* Catches up with the document's state, and returns its regions. */
const PartitionRegions *partition_player_update (PartitionPlayer *self);
/* @hint can be NULL, and must last until the next call. */
void
partition_player_show_hint (PartitionPlayer *self, const PartitionHint *hint, PartitionStage stage);

G_END_DECLS
