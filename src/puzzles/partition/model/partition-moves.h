/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-state.h"

G_BEGIN_DECLS

/* What a player can do to a state. Each returns a new one, in Play mode. */

TsrState *partition_state_with_marks (const PartitionState *self, const guint8 *marks);
TsrState *partition_state_with_info (const PartitionState *self, const PartitionGameInfo *info);
/* Puts @mark on an inner @edge, or takes it off if it is there. */
TsrState *
partition_state_with_toggled_edge (const PartitionState *self, guint edge, PartitionMark mark);
TsrState *partition_state_with_paint (const PartitionState *self, guint from, guint to);
TsrState *partition_state_with_erased_cell (const PartitionState *self, guint cell);
TsrState *partition_state_with_revealed (const PartitionState *self, const guint32 *solution);
/* A blank board, with the clock and the hints at zero. */
TsrState *partition_state_with_restart (const PartitionState *self);

gboolean partition_state_has_same_grid (const PartitionState *self, const PartitionState *other);
gboolean partition_state_has_same_marks (const PartitionState *self, const PartitionState *other);

G_END_DECLS
