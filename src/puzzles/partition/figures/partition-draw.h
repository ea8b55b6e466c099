/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grouping.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* The pieces that every picture of a grid is made of. Each draws only the cells that are visible.
 */

#define PARTITION_CELL_SIZE 64.0
#define PARTITION_MARGIN 8.0
#define PARTITION_BORDER_WIDTH 3.2

TsrSize partition_measure_grid (const PartitionGrid *grid);
TsrRect partition_locate_cell (const PartitionGrid *grid, guint cell);
/* The cell or hole at @point, or TSR_NO_TARGET. */
guint partition_pick_cell (const PartitionGrid *grid, TsrPoint point);

typedef enum
{
  PARTITION_DETAIL_OVERVIEW, /* cells are specks: use partition_draw_overview() and no other piece
                              */
  PARTITION_DETAIL_DIGITS,
  PARTITION_DETAIL_FULL, /* letters and notes can be read too */
} PartitionDetail;

/* The part of a grid that a canvas shows. Each range ends before its `end`. */
typedef struct
{
  TsrCanvas *canvas;
  const PartitionGrid *grid;
  guint first_row, end_row;
  guint first_column, end_column;
  double scale; /* device pixels to a unit */
  PartitionDetail detail;
} PartitionView;

PartitionView partition_view_start (TsrCanvas *canvas, const PartitionGrid *grid);

/* The layers, from the bottom up. Each @grouping and @labels can be NULL. */

/* The surface of the cells, in the tint of their group where they have one. */
void partition_draw_cells (const PartitionView *view, const PartitionGrouping *grouping);
void partition_draw_cell_fill (const PartitionView *view, guint cell, TsrColor color);
/* The thin lines between cells. */
void partition_draw_rules (const PartitionView *view);
/* Thick lines around the grid and its holes, and between cells whose labels differ. */
void partition_draw_borders (const PartitionView *view, const guint32 *labels);
/* One thick line between two cells that share a side. */
void partition_draw_edge (const PartitionView *view, guint cell, guint neighbor, TsrColor color);
void partition_draw_digits (const PartitionView *view);
/* Each cell's group letter, in its bottom right corner. */
void partition_draw_letters (const PartitionView *view, const PartitionGrouping *grouping);
/* Small text in the top left corner of a cell, such as a sum. */
void partition_draw_note (const PartitionView *view, guint cell, const char *text, TsrColor color);

/* Where there are no digits to cover: one name and sum for each group that has room for it. */
void partition_draw_badges (const PartitionView *view, const PartitionGrouping *grouping);

/* A grid seen from afar: groups as areas, or else digits as shades. */
void partition_draw_overview (const PartitionView *view, const PartitionGrouping *grouping);

/* All the layers at the right level of detail, with each group's sum. */
void partition_draw_grid (TsrCanvas *canvas,
                          const PartitionGrid *grid,
                          const PartitionGrouping *grouping);
/* The grid in black and white, as large as fits in @area; solved if there are @labels. */
void partition_draw_for_print (TsrCanvas *canvas,
                               TsrRect area,
                               const PartitionGrid *grid,
                               const guint32 *labels);

G_END_DECLS
