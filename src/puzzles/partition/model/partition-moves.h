/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-state.h"

G_BEGIN_DECLS

/* What a player can do to a state. Each returns a new one, in Play mode. */

TsrState *partition_state_with_marks (const PartitionState *self, const guint8 *marks);
TsrState *partition_state_with_info (const PartitionState *self, const PartitionGameInfo *info);
TsrState *partition_state_with_revealed (const PartitionState *self, const guint32 *solution);
/* A blank board, but the time and the help stay spent. */
TsrState *partition_state_with_restart (const PartitionState *self);
/* NULL rubs out all pencil marks. */
TsrState *partition_state_with_pencil (const PartitionState *self, const guint8 *pencil);
/* Pencil marks become real ones, where there is none yet. */
TsrState *partition_state_with_inked_pencil (const PartitionState *self);

gboolean partition_state_has_same_grid (const PartitionState *self, const PartitionState *other);
/* Pencil marks count too. */
gboolean partition_state_has_same_marks (const PartitionState *self, const PartitionState *other);

G_END_DECLS
