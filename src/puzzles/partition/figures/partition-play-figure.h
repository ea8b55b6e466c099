/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-draw.h"
#include "partition-painting.h"
#include "puzzles/partition/engine/tutor/partition-hint.h"

G_BEGIN_DECLS

/* What is on show of a hint. */
typedef struct
{
  const PartitionHint *hint; /* or NULL */
  PartitionStage stage;
  guint group; /* which of its groups is outlined */
} PartitionHintView;

/* What the window adds to a game. */
typedef struct
{
  PartitionPainting *painting; /* in place of the state's marks */
  guint brush;                 /* the cell that a click on a neighbour joins, or TSR_NO_TARGET */
  PartitionHintView hint;
  const guint8 *pencil; /* or NULL */
  guint32 ringed;       /* a bit for each of the first cells that a lesson points to */
  gboolean is_sketch;   /* groups with no digits yet */
  double celebration;   /* from 0 to 1 while a shine crosses a finished board */
} PartitionPlayOverlay;

/* A state's grid with its game's marks. Its targets are the cells. */
extern const TsrFigure partition_play_figure;

/* A cover for a game that is paused. It has no targets. */
extern const TsrFigure partition_pause_figure;

/* A join is a band under the digits, since any thin line between them reads as arithmetic. */
#define PARTITION_JOIN_WIDTH 0.46

/* Pieces that the pictures of games, hints and reports share. */

TsrPoint partition_locate_middle (const PartitionGrid *grid, guint cell);
/* Adds to the path the side that a cell shares with its neighbour. */
void partition_trace_edge (const PartitionView *view, guint cell, guint neighbor);
/* Adds the edges of @cells, a sorted list, that lead to other cells. */
void partition_trace_outline (const PartitionView *view, const GArray *cells);
/* Adds a join, from the middle of one cell to that of the other, or a border. */
void partition_trace_mark (const PartitionView *view, guint edge, PartitionMark mark);
/* Uses up the path, as a line with round ends that is some part of a cell wide. */
void partition_stroke_band (const PartitionView *view, TsrColor color, double cells);
/* Uses up the path. */
void partition_stroke_dashed (const PartitionView *view, TsrColor color);
void partition_draw_ring (const PartitionView *view, guint cell, double width);
void partition_draw_hint (const PartitionView *view, const PartitionHintView *shown);

/* The visible cell after @cell in reading order. Starts and ends with TSR_NO_TARGET. */
guint partition_view_next_cell (const PartitionView *view, guint cell);

G_END_DECLS
