/* SPDX-License-Identifier: MIT */

#include "tsr-image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/io/tsr-text.h"
#include "core/tsr-error.h"

/* A damaged document must not ask for a surface of any size. */
#define MAX_DRAWN_SIDE 1024

static void
limit_size (GdkPixbufLoader *loader, int width, int height, const int *side)
{
  const double scale = (double) *side / MAX (width, height);

  if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale)),
                                MAX (1, (int) (height * scale)));
}

static GdkPixbuf *
decode (GBytes *bytes, int side, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (limit_size), &side);
  if (gdk_pixbuf_loader_write_bytes (loader, bytes, &cause) &&
      gdk_pixbuf_loader_close (loader, &cause))
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  tsr_fail_input (error, "%s", cause->message);
  return NULL;
}

GBytes *
tsr_image_read (GFile *file, int side, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = tsr_text_read_file (file, cancellable, error);
  g_autoptr (GdkPixbuf) pixbuf = bytes != NULL ? decode (bytes, side, error) : NULL;
  char *data;
  gsize size;

  if (pixbuf == NULL || !(gdk_pixbuf_get_has_alpha (pixbuf)
                              ? gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", error, NULL)
                              : gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", error,
                                                           "quality", "90", NULL)))
    return NULL;
  return g_bytes_new_take (data, size);
}

static cairo_surface_t *
create_surface (GBytes *image)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (image, MAX_DRAWN_SIDE, NULL);
  cairo_surface_t *surface;

  if (pixbuf == NULL)
    return NULL;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width (pixbuf),
                                        gdk_pixbuf_get_height (pixbuf));
  for (gssize y = 0; y < cairo_image_surface_get_height (surface); y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = (gpointer) (cairo_image_surface_get_data (surface) +
                                y * cairo_image_surface_get_stride (surface));

      for (int x = 0; x < gdk_pixbuf_get_width (pixbuf);
           x++, from += gdk_pixbuf_get_n_channels (pixbuf))
        {
          const guint32 alpha = gdk_pixbuf_get_has_alpha (pixbuf) ? from[3] : 255;

          to[x] = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                  from[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

gboolean
tsr_image_draw (GBytes *image, TsrCanvas *canvas, TsrRect area)
{
  /* With one surface for each, a PDF holds a picture once however often it is drawn. */
  cairo_surface_t *surface = g_hash_table_lookup (canvas->images, image);
  TsrSize size;

  if (surface == NULL)
    {
      surface = create_surface (image);
      if (surface == NULL)
        return FALSE;
      g_hash_table_insert (canvas->images, g_bytes_ref (image), surface);
    }
  size = (TsrSize){ cairo_image_surface_get_width (surface),
                    cairo_image_surface_get_height (surface) };
  area = tsr_rect_fit (area, size);
  if (!(area.width > 0))
    return TRUE;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, area.x, area.y);
  cairo_scale (canvas->cr, area.width / size.width, area.height / size.height);
  cairo_set_source_surface (canvas->cr, surface, 0, 0);
  cairo_paint (canvas->cr);
  cairo_restore (canvas->cr);
  return TRUE;
}
