/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Play mode: the game's progress, checks and hints. */
#define PARTITION_TYPE_PLAY_PANEL (partition_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (PartitionPlayPanel, partition_play_panel, PARTITION, PLAY_PANEL, TsrPanel)

G_END_DECLS
