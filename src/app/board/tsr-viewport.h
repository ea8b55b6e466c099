/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* Which part of a figure a widget shows, and how large. */
typedef struct
{
  TsrSize widget;
  TsrSize figure;
  double fit_scale; /* at which all of the figure shows */
  double zoom;      /* a multiple of that, from 1 */
  TsrPoint origin;  /* where the figure's corner lies in the widget */
} TsrViewport;

/* Also sets the `upright` of @scene. A figure of another size is shown whole again. */
void tsr_viewport_fit (
    TsrViewport *self, const TsrFigure *figure, TsrScene *scene, TsrSize widget, double text_scale);

double tsr_viewport_get_scale (const TsrViewport *self);
TsrPoint tsr_viewport_to_widget (const TsrViewport *self, TsrPoint point);
TsrRect tsr_viewport_rect_to_widget (const TsrViewport *self, TsrRect rect);
TsrPoint tsr_viewport_to_figure (const TsrViewport *self, TsrPoint point);

/* These take the widget's units. */
void tsr_viewport_pan (TsrViewport *self, double dx, double dy);
void tsr_viewport_zoom (TsrViewport *self, double factor, TsrPoint anchor);
/* Pans just far enough to show @rect of the figure. Returns whether it moved. */
gboolean tsr_viewport_reveal (TsrViewport *self, TsrRect rect);

G_END_DECLS
