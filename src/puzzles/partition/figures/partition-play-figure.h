/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-draw.h"
#include "partition-painting.h"
#include "puzzles/partition/engine/deduce/partition-hint.h"

G_BEGIN_DECLS

/* What the window adds to a game. */
typedef struct
{
  PartitionPainting *painting; /* in place of the state's marks */
  guint brush;                 /* the cell that a click on a neighbour joins, or TSR_NO_TARGET */
  const PartitionHint *hint;   /* or NULL */
  PartitionStage stage;
  double celebration; /* from 0 to 1 while a shine crosses a finished board */
} PartitionPlayOverlay;

/* A state's grid with its game's marks. Its targets are the cells. */
extern const TsrFigure partition_play_figure;

/* Pieces that the pictures of games, hints and reports share. */

TsrPoint partition_locate_middle (const PartitionGrid *grid, guint cell);
/* Adds to the path the side that a cell shares with its neighbour. */
void partition_trace_edge (const PartitionView *view, guint cell, guint neighbor);
/* Adds the short bar across that side which stands for "no border". */
void partition_trace_join (const PartitionView *view, guint cell, guint neighbor);
/* Uses up the path. */
void partition_stroke_dashed (const PartitionView *view, TsrColor color);
void
partition_draw_hint (const PartitionView *view, const PartitionHint *hint, PartitionStage stage);

/* The visible cell after @cell in reading order. Starts and ends with TSR_NO_TARGET. */
guint partition_view_next_cell (const PartitionView *view, guint cell);

G_END_DECLS
