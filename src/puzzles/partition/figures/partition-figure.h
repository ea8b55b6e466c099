/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-draw.h"
#include "puzzles/partition/operations/partition-reason.h"

G_BEGIN_DECLS

/* The grid, with the groups of the scene's result if it has any. Its targets are the cells. */
extern const TsrFigure partition_figure;

/* Its members, for other figures of the same grid. */
TsrSize partition_figure_measure (const TsrScene *scene);
guint partition_figure_count_targets (const TsrScene *scene);
TsrRect partition_figure_locate_target (const TsrScene *scene, guint target);
guint partition_figure_pick_target (const TsrScene *scene, TsrPoint point);

/* “Row 2, column 3: 7” */
char *partition_describe_cell (const PartitionGrid *grid, guint cell);

/* The grid with the cells that @reason speaks of, which must be checked. */
void
partition_draw_reason (TsrCanvas *canvas, const PartitionGrid *grid, const PartitionReason *reason);

char *partition_describe_reason_cell (const PartitionGrid *grid,
                                      const PartitionReason *reason,
                                      guint cell);

G_END_DECLS
