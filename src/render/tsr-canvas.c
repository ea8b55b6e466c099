/* SPDX-License-Identifier: MIT */

#include "tsr-canvas.h"

#include <math.h>

TsrCanvas *
tsr_canvas_new (cairo_t *cr, const TsrPalette *palette)
{
  const cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  TsrCanvas *self = g_new0 (TsrCanvas, 1);
  PangoFontDescription *font =
      pango_font_description_from_string ("Cantarell,Adwaita Sans,Sans 12");
  cairo_font_options_t *options = cairo_font_options_create ();

  self->cr = cairo_reference (cr);
  self->palette = palette;
  self->vector = type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG ||
                 type == CAIRO_SURFACE_TYPE_PS;
  self->text_scale = 1;
  self->pango = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  self->labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->images = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) g_bytes_unref,
                                        (GDestroyNotify) cairo_surface_destroy);
  pango_context_set_font_description (self->pango, font);
  pango_font_description_free (font);

  /* Text is laid out once and then scaled, so its shape must not depend on pixels. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (self->pango, options);
  pango_context_set_round_glyph_positions (self->pango, FALSE);
  cairo_font_options_destroy (options);
  return self;
}

void
tsr_canvas_free (TsrCanvas *self)
{
  g_hash_table_unref (self->labels);
  g_hash_table_unref (self->images);
  g_object_unref (self->pango);
  cairo_destroy (self->cr);
  g_free (self);
}

TsrRect
tsr_canvas_get_visible_area (const TsrCanvas *self)
{
  double left, top, right, bottom;

  cairo_clip_extents (self->cr, &left, &top, &right, &bottom);
  return (TsrRect){ left, top, right - left, bottom - top };
}

double
tsr_canvas_get_scale (const TsrCanvas *self)
{
  double x = 1, y = 0;

  cairo_user_to_device_distance (self->cr, &x, &y);
  return hypot (x, y);
}

TsrPoint
tsr_canvas_snap (const TsrCanvas *self, TsrPoint point)
{
  if (self->vector)
    return point;
  cairo_user_to_device (self->cr, &point.x, &point.y);
  point = (TsrPoint){ round (point.x), round (point.y) };
  cairo_device_to_user (self->cr, &point.x, &point.y);
  return point;
}

void
tsr_canvas_set_color (TsrCanvas *self, TsrColor color)
{
  cairo_set_source_rgba (self->cr, color.red, color.green, color.blue, color.alpha);
}

void
tsr_canvas_rounded_rect (TsrCanvas *self, TsrRect rect, double radius)
{
  const double r = MIN (radius, MIN (rect.width, rect.height) / 2);
  const TsrRect centers = tsr_rect_inset (rect, r);

  if (r <= 0)
    {
      cairo_rectangle (self->cr, rect.x, rect.y, rect.width, rect.height);
      return;
    }
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, centers.x + centers.width, centers.y, r, -G_PI_2, 0);
  cairo_arc (self->cr, centers.x + centers.width, centers.y + centers.height, r, 0, G_PI_2);
  cairo_arc (self->cr, centers.x, centers.y + centers.height, r, G_PI_2, G_PI);
  cairo_arc (self->cr, centers.x, centers.y, r, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

void
tsr_canvas_circle (TsrCanvas *self, TsrPoint center, double radius)
{
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_close_path (self->cr);
}

void
tsr_canvas_line (TsrCanvas *self, TsrPoint from, TsrPoint to)
{
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
}

void
tsr_canvas_fill (TsrCanvas *self, TsrColor color)
{
  tsr_canvas_set_color (self, color);
  cairo_fill (self->cr);
}

void
tsr_canvas_stroke (TsrCanvas *self, TsrColor color, double width)
{
  tsr_canvas_set_color (self, color);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}

void
tsr_canvas_fill_and_stroke (TsrCanvas *self, TsrColor fill, TsrColor stroke, double width)
{
  tsr_canvas_set_color (self, fill);
  cairo_fill_preserve (self->cr);
  tsr_canvas_stroke (self, stroke, width);
}

void
tsr_canvas_arrow (TsrCanvas *self, TsrPoint from, TsrPoint to, double width, TsrColor color)
{
  const double length = hypot (to.x - from.x, to.y - from.y);
  const double neck = length - MIN (2.4 * width, length);

  /* One outline, so that a translucent arrow has no darker overlap. */
  cairo_save (self->cr);
  cairo_translate (self->cr, from.x, from.y);
  cairo_rotate (self->cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, 0, 0, width / 2, G_PI_2, 3 * G_PI_2);
  cairo_line_to (self->cr, neck, -width / 2);
  cairo_line_to (self->cr, neck, -1.5 * width);
  cairo_line_to (self->cr, length, 0);
  cairo_line_to (self->cr, neck, 1.5 * width);
  cairo_line_to (self->cr, neck, width / 2);
  cairo_close_path (self->cr);
  tsr_canvas_fill (self, color);
  cairo_restore (self->cr);
}

TsrPoint
tsr_rect_center (TsrRect rect)
{
  return (TsrPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

TsrRect
tsr_rect_inset (TsrRect rect, double by)
{
  return (TsrRect){ rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by };
}

gboolean
tsr_rect_contains (TsrRect rect, TsrPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

TsrRect
tsr_rect_fit (TsrRect area, TsrSize size)
{
  const double scale = MIN (area.width / size.width, area.height / size.height);
  const TsrPoint center = tsr_rect_center (area);
  const TsrSize fitted = { size.width * scale, size.height * scale };

  return (TsrRect){ center.x - fitted.width / 2, center.y - fitted.height / 2, fitted.width,
                    fitted.height };
}
