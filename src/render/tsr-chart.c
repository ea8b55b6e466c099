/* SPDX-License-Identifier: MIT */

#include "tsr-chart.h"

#include <math.h>

#include "core/tsr-format.h"

#define TEXT_SIZE 13.0
#define LEFT_MARGIN 58.0

TsrRect
tsr_chart_get_plot (const TsrChart *self)
{
  const double top = self->y.title != NULL ? 32 : 10;
  const double bottom = self->x.title != NULL ? 46 : 24;

  return (TsrRect){ self->area.x + LEFT_MARGIN, self->area.y + top,
                    self->area.width - LEFT_MARGIN - 16, self->area.height - top - bottom };
}

static double
get_fraction (const TsrAxis *axis, double value)
{
  return axis->max > axis->min ? (value - axis->min) / (axis->max - axis->min) : 0.5;
}

TsrPoint
tsr_chart_locate (const TsrChart *self, TsrPoint value)
{
  const TsrRect plot = tsr_chart_get_plot (self);

  return (TsrPoint){ plot.x + plot.width * get_fraction (&self->x, value.x),
                     plot.y + plot.height * (1 - get_fraction (&self->y, value.y)) };
}

/* 1, 2 or 5 times a power of ten. */
static double
choose_tick_step (const TsrAxis *axis, double most_ticks)
{
  const double least =
      MAX ((axis->max - axis->min) / MAX (most_ticks, 1), axis->format != NULL ? 1e-12 : 1);
  const double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void
draw_ticks (const TsrChart *self, TsrCanvas *canvas, gboolean vertical)
{
  const TsrAxis *axis = vertical ? &self->y : &self->x;
  const TsrRect plot = tsr_chart_get_plot (self);
  const double room = vertical ? 40 : 60;
  const double step = choose_tick_step (axis, (vertical ? plot.height : plot.width) / room);
  const double first = ceil (axis->min / step - 1e-9);
  const TsrTextStyle style = {
    .size = TEXT_SIZE,
    .color = canvas->palette->dim_ink,
    .align = vertical ? TSR_ALIGN_RIGHT : TSR_ALIGN_CENTER,
    .max_width = vertical ? LEFT_MARGIN - 10 : room - 6,
  };

  for (guint i = 0; i < 64 && (first + i) * step <= axis->max + step * 1e-9; i++)
    {
      const double value = (first + i) * step;
      const TsrPoint at = tsr_chart_locate (
          self, (TsrPoint){ vertical ? self->x.min : value, vertical ? value : self->y.min });
      g_autofree char *label =
          axis->format != NULL ? axis->format (value) : tsr_format_decimal (value, 0);

      if (vertical)
        tsr_canvas_line (canvas, (TsrPoint){ plot.x, at.y },
                         (TsrPoint){ plot.x + plot.width, at.y });
      else
        tsr_canvas_line (canvas, (TsrPoint){ at.x, plot.y + plot.height },
                         (TsrPoint){ at.x, plot.y + plot.height + 5 });
      tsr_canvas_stroke (canvas, canvas->palette->line, 1);
      tsr_canvas_label (canvas,
                        vertical ? (TsrPoint){ plot.x - 8, at.y }
                                 : (TsrPoint){ at.x, plot.y + plot.height + 16 },
                        &style, label);
    }
}

void
tsr_chart_draw_axes (const TsrChart *self, TsrCanvas *canvas)
{
  const TsrRect plot = tsr_chart_get_plot (self);
  const double bottom = plot.y + plot.height;
  TsrTextStyle style = {
    .size = TEXT_SIZE, .color = canvas->palette->dim_ink, .bold = TRUE, .max_width = plot.width
  };

  draw_ticks (self, canvas, TRUE);
  draw_ticks (self, canvas, FALSE);
  tsr_canvas_line (canvas, (TsrPoint){ plot.x, bottom }, (TsrPoint){ plot.x + plot.width, bottom });
  tsr_canvas_stroke (canvas, canvas->palette->dim_ink, 1.5);

  if (self->x.title != NULL)
    tsr_canvas_label (canvas, (TsrPoint){ tsr_rect_center (plot).x, bottom + 37 }, &style,
                      self->x.title);
  style.align = TSR_ALIGN_LEFT;
  if (self->y.title != NULL)
    tsr_canvas_label (canvas, (TsrPoint){ self->area.x + 8, self->area.y + 10 }, &style,
                      self->y.title);
}

void
tsr_chart_draw_curve (
    const TsrChart *self, TsrCanvas *canvas, const TsrPoint *values, guint n_values, TsrColor color)
{
  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  for (guint i = 0; i < n_values; i++)
    {
      const TsrPoint point = tsr_chart_locate (self, values[i]);

      cairo_line_to (canvas->cr, point.x, point.y);
    }
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  tsr_canvas_stroke (canvas, color, 2.5);
  cairo_restore (canvas->cr);
}

void
tsr_chart_draw_bar (
    const TsrChart *self, TsrCanvas *canvas, TsrPoint value, double width, TsrColor color)
{
  const TsrPoint from = tsr_chart_locate (self, (TsrPoint){ value.x - width / 2, value.y });
  const TsrPoint to = tsr_chart_locate (self, (TsrPoint){ value.x + width / 2, self->y.min });

  cairo_rectangle (canvas->cr, from.x, from.y, to.x - from.x, to.y - from.y);
  tsr_canvas_fill (canvas, color);
}

void
tsr_chart_draw_marker (
    const TsrChart *self, TsrCanvas *canvas, TsrPoint value, const char *label, TsrColor color)
{
  static const double dashes[] = { 4, 3 };
  const TsrRect plot = tsr_chart_get_plot (self);
  const TsrPoint at = tsr_chart_locate (self, value);
  const TsrTextStyle style = { .size = TEXT_SIZE,
                               .color = canvas->palette->on_color,
                               .bold = TRUE,
                               .max_width = plot.width - 16 };
  TsrRect tag = { .height = 24 };

  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  tsr_canvas_line (canvas, at, (TsrPoint){ at.x, plot.y + plot.height });
  tsr_canvas_stroke (canvas, color, 1.5);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
  tsr_canvas_circle (canvas, at, 6);
  tsr_canvas_fill_and_stroke (canvas, color, canvas->palette->background, 2);
  if (label == NULL)
    return;

  tag.width = tsr_canvas_measure_label (canvas, &style, label) + 16;
  tag.x = CLAMP (at.x - tag.width / 2, plot.x, plot.x + plot.width - tag.width);
  tag.y = at.y - 12 - tag.height >= plot.y - 8 ? at.y - 12 - tag.height : at.y + 12;
  tsr_canvas_rounded_rect (canvas, tag, 7);
  tsr_canvas_fill (canvas, color);
  tsr_canvas_label (canvas, tsr_rect_center (tag), &style, label);
}
