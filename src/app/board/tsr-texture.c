/* SPDX-License-Identifier: MIT */

#include "tsr-texture.h"

GdkTexture *
tsr_texture_draw (
    int width, int height, const TsrPalette *palette, TsrDrawFunc draw, gpointer user_data)
{
  const int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  const gsize size = (gsize) stride * (gsize) height;
  guchar *pixels = g_malloc0 (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (surface);
  TsrCanvas *canvas = tsr_canvas_new (cr, palette);

  draw (canvas, user_data);
  g_warn_if_fail (cairo_status (cr) == CAIRO_STATUS_SUCCESS);
  tsr_canvas_free (canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, (gsize) stride);
}
