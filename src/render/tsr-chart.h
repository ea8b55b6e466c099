/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-canvas.h"

G_BEGIN_DECLS

typedef struct
{
  double min, max;
  const char *title; /* translated, or NULL */
  /* Optional: the label of a tick; a whole number by default. */
  char *(*format) (double value);
} TsrAxis;

typedef struct
{
  TsrRect area; /* holds the axes' labels too */
  TsrAxis x, y;
} TsrChart;

/* The part of the area that the data fills. */
TsrRect tsr_chart_get_plot (const TsrChart *self);
TsrPoint tsr_chart_locate (const TsrChart *self, TsrPoint value);

void tsr_chart_draw_axes (const TsrChart *self, TsrCanvas *canvas);
void tsr_chart_draw_curve (const TsrChart *self,
                           TsrCanvas *canvas,
                           const TsrPoint *values,
                           guint n_values,
                           TsrColor color);
/* @width is in units of the x axis. */
void tsr_chart_draw_bar (
    const TsrChart *self, TsrCanvas *canvas, TsrPoint value, double width, TsrColor color);
/* A dot, a line down to the axis, and a label that stays inside the plot. */
void tsr_chart_draw_marker (
    const TsrChart *self, TsrCanvas *canvas, TsrPoint value, const char *label, TsrColor color);

G_END_DECLS
