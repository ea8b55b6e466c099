/* SPDX-License-Identifier: MIT */

#include "tsr-viewport.h"

#include <math.h>

/* Below this scale, at the usual size of text, a figure is asked to be compact. */
#define COMPACT_SCALE 0.56
#define MAX_SCALE 2.0

static double
get_margin (const TsrViewport *self)
{
  return CLAMP (MIN (self->widget.width, self->widget.height) / 28, 4, 24);
}

/* What fits is centred; what does not can be moved as far as its edge. */
static double
clamp_offset (double offset, double content, double room, double margin)
{
  if (content <= room - 2 * margin + 0.5)
    return (room - content) / 2;
  return CLAMP (offset, room - margin - content, margin);
}

void
tsr_viewport_pan (TsrViewport *self, double dx, double dy)
{
  const double scale = tsr_viewport_get_scale (self);

  self->origin.x = round (clamp_offset (self->origin.x + dx, self->figure.width * scale,
                                        self->widget.width, get_margin (self)));
  self->origin.y = round (clamp_offset (self->origin.y + dy, self->figure.height * scale,
                                        self->widget.height, get_margin (self)));
}

void
tsr_viewport_fit (
    TsrViewport *self, const TsrFigure *figure, TsrScene *scene, TsrSize widget, double text_scale)
{
  TsrRect area;
  TsrSize size;

  self->widget = (TsrSize){ MAX (widget.width, 16), MAX (widget.height, 16) };
  area = tsr_rect_inset ((TsrRect){ 0, 0, self->widget.width, self->widget.height },
                         get_margin (self));
  scene->compact = FALSE;
  tsr_figure_fit (figure, scene, area, &self->fit_scale);
  scene->compact = self->fit_scale < COMPACT_SCALE * text_scale;
  if (scene->compact)
    tsr_figure_fit (figure, scene, area, &self->fit_scale);
  size = figure->measure (scene);
  if (size.width != self->figure.width || size.height != self->figure.height)
    self->zoom = 1;
  self->figure = size;
  tsr_viewport_pan (self, 0, 0);
}

double
tsr_viewport_get_scale (const TsrViewport *self)
{
  return self->fit_scale * self->zoom;
}

TsrPoint
tsr_viewport_to_widget (const TsrViewport *self, TsrPoint point)
{
  const double scale = tsr_viewport_get_scale (self);

  return (TsrPoint){ self->origin.x + point.x * scale, self->origin.y + point.y * scale };
}

TsrRect
tsr_viewport_rect_to_widget (const TsrViewport *self, TsrRect rect)
{
  const TsrPoint corner = tsr_viewport_to_widget (self, (TsrPoint){ rect.x, rect.y });
  const double scale = tsr_viewport_get_scale (self);

  return (TsrRect){ corner.x, corner.y, rect.width * scale, rect.height * scale };
}

TsrPoint
tsr_viewport_to_figure (const TsrViewport *self, TsrPoint point)
{
  const double scale = tsr_viewport_get_scale (self);

  return (TsrPoint){ (point.x - self->origin.x) / scale, (point.y - self->origin.y) / scale };
}

void
tsr_viewport_zoom (TsrViewport *self, double factor, TsrPoint anchor)
{
  const TsrPoint held = tsr_viewport_to_figure (self, anchor);
  const double most = MAX (MAX_SCALE / self->fit_scale, 2);
  TsrPoint moved;

  self->zoom = CLAMP (self->zoom * factor, 1, most);
  moved = tsr_viewport_to_widget (self, held);
  tsr_viewport_pan (self, anchor.x - moved.x, anchor.y - moved.y);
}

gboolean
tsr_viewport_reveal (TsrViewport *self, TsrRect rect)
{
  const TsrRect shown = tsr_viewport_rect_to_widget (self, rect);
  const TsrPoint before = self->origin;

  tsr_viewport_pan (self, MAX (-shown.x, MIN (self->widget.width - shown.x - shown.width, 0)),
                    MAX (-shown.y, MIN (self->widget.height - shown.y - shown.height, 0)));
  return self->origin.x != before.x || self->origin.y != before.y;
}
