/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-features.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* The board, whose targets are its points. Its result can be a count or an analysis. */
extern const TsrFigure mills_figure;

/* What the window adds to the picture. Points can be MILLS_NO_POINT. */
typedef struct
{
  guint selected;
  MillsSet targets; /* where the next click makes a move */

  guint dragged;
  TsrPoint pointer;

  /* The last move, on its way while @progress is below 1. */
  MillsSide mover;
  MillsMove motion;
  double progress;
} MillsOverlay;

gboolean mills_figure_is_on_board (const TsrScene *scene, TsrPoint point);
/* The mark of @feature as a key to the board, filling @area. */
void mills_figure_draw_key (TsrCanvas *canvas, MillsFeature feature, TsrRect area);

G_END_DECLS
