/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-marks.h"
#include "render/tsr-canvas.h"

G_BEGIN_DECLS

/* The inner edge that a click at @point means, or PARTITION_NO_EDGE if it means the cell. */
guint partition_pick_edge (const PartitionGrid *grid, TsrPoint point);

/* One drag of the pointer. Through cells it paints a group, and along their sides it draws
 * borders. */
typedef struct _PartitionStroke PartitionStroke;

/* The cells of @grid must outlive it. */
PartitionStroke *partition_stroke_new (const PartitionGrid *grid, TsrPoint start);
void partition_stroke_free (PartitionStroke *self);

/* Returns whether that changed what the stroke does. */
gboolean partition_stroke_move (PartitionStroke *self, TsrPoint point);
void partition_stroke_apply (const PartitionStroke *self, guint8 *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionStroke, partition_stroke_free)

G_END_DECLS
