/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/product/model/product-state.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* What the window adds to a scene while a unit is being moved. */
typedef struct
{
  guint held; /* the part that it comes from, or TSR_NO_TARGET */
  gboolean dragged;
  TsrPoint pointer;
} ProductOverlay;

/* One part of the picture. */
typedef struct
{
  void (*draw) (const TsrScene *scene, TsrCanvas *canvas, TsrRect area);
  /* The rest is NULL in a pane with nothing to click. */
  guint (*count_targets) (const ProductState *state);
  TsrRect (*locate_target) (const ProductState *state, TsrRect area, guint target);
  char *(*describe_target) (const TsrScene *scene, guint target);
  /* Optional: the state that a click on @target asks for. */
  TsrState *(*choose_target) (const ProductState *state, guint target);
} ProductPane;

extern const ProductPane product_box_pane;
extern const ProductPane product_map_pane;
extern const ProductPane product_towers_pane;
extern const ProductPane product_levelling_pane;
extern const ProductPane product_progress_pane;
extern const ProductPane product_chart_pane;

/* One or two panes, picked by the state's view and k. */
extern const TsrFigure product_figure;

/* The pane that has the figure's targets. */
const ProductPane *product_figure_get_active_pane (const ProductState *state);
/* Draws a pane's title and a line under it, and returns the space that is left. */
TsrRect product_figure_draw_heading (TsrCanvas *canvas,
                                     TsrRect area,
                                     const char *title,
                                     const char *subtitle);
TsrRect product_figure_below_heading (TsrRect area);

G_END_DECLS
