/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-figure.h"
#include "puzzles/mills/operations/mills-operations.h"

G_BEGIN_DECLS

/* What the parts of the figure share. */

#define MILLS_STEP 84.0
#define MILLS_MAN_RADIUS 27.0

typedef struct
{
  const MillsState *state; /* NULL in a diagram */
  const MillsPosition *position;
  const MillsAnalysis *analysis; /* or NULL */
  const MillsOverlay *overlay;   /* never NULL */
  MillsMode mode;
  gboolean flipped;
  TsrSize size;
  TsrRect board;
  gboolean has_trays; /* for the men in hand */
  TsrRect trays[2];
} MillsView;

MillsView mills_view_of_scene (const TsrScene *scene);
/* Only a board, for print. */
MillsView mills_view_of_position (const MillsPosition *position);
TsrPoint mills_view_locate (const MillsView *self, guint point);
/* The middle of the place for a side's man in hand number @index, from 0. */
TsrPoint mills_view_locate_in_tray (const MillsView *self, MillsSide side, guint index);
TsrPoint mills_point_between (TsrPoint from, TsrPoint to, double amount);

TsrColor mills_color_of_wood (const TsrPalette *palette);
TsrColor mills_color_of_side (MillsSide side);
void mills_draw_man (TsrCanvas *canvas, TsrPoint center, double radius, MillsSide side);
void mills_draw_cross (TsrCanvas *canvas, TsrPoint center, double size, TsrColor color);

/* Adds to the path a shape with round ends about the points of @line. */
void mills_view_trace_line (const MillsView *self, TsrCanvas *canvas, MillsSet line, double radius);
/* The lines, points and coordinates. */
void mills_view_draw_grid (const MillsView *self, TsrCanvas *canvas, TsrColor ink);
/* An arrow that ends @gap short of its point, and a cross on each man that it takes. */
void mills_view_draw_move (const MillsView *self,
                           TsrCanvas *canvas,
                           MillsMove move,
                           double gap,
                           TsrColor color,
                           TsrColor cross_color);

/* Part of the board: they lie under its lines. */
void mills_view_draw_mills (const MillsView *self, TsrCanvas *canvas);

/* The layers of the picture, from the bottom up. */
void mills_view_draw_board (const MillsView *self, TsrCanvas *canvas);
void mills_view_draw_men (const MillsView *self, TsrCanvas *canvas);
void mills_view_draw_features (const MillsView *self, TsrCanvas *canvas);
void mills_view_draw_play (const MillsView *self, TsrCanvas *canvas);
void mills_view_draw_analysis (const MillsView *self, TsrCanvas *canvas);
void mills_view_draw_better_move (const MillsView *self, TsrCanvas *canvas);
void mills_view_draw_motion (const MillsView *self, TsrCanvas *canvas);

G_END_DECLS
