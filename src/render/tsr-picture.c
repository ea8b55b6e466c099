/* SPDX-License-Identifier: MIT */

#include "tsr-picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

#define MAX_DEFAULT_SIDE 4096.0
#define SVG_TAIL 16

typedef struct
{
  GOutputStream *stream;
  TsrBudget *budget;
  GError *error;
} Sink;

/* A figure with a margin around it and its caption below, in the figure's units. */
typedef struct
{
  const TsrFigure *figure;
  TsrScene scene;
  const TsrPalette *palette;
  const TsrLanguage *language;
  char *caption;
  TsrTextStyle caption_style;
  TsrRect figure_area;
  TsrRect caption_area;
  TsrSize size;
} Sheet;

static cairo_status_t
write_to_sink (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  if (sink->error == NULL && !tsr_budget_set_error_if_stopped (sink->budget, &sink->error))
    g_output_stream_write_all (sink->stream, bytes, length, NULL, NULL, &sink->error);
  return sink->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* Takes @surface. */
static TsrCanvas *
open_canvas (cairo_surface_t *surface, const TsrPalette *palette)
{
  cairo_t *cr = cairo_create (surface);
  TsrCanvas *canvas = tsr_canvas_new (cr, palette);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return canvas;
}

static cairo_status_t
close_canvas (TsrCanvas *canvas)
{
  cairo_surface_t *surface = cairo_get_target (canvas->cr);
  cairo_status_t status = cairo_status (canvas->cr);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  tsr_canvas_free (canvas);
  return status;
}

static void
paint_background (TsrCanvas *canvas)
{
  tsr_canvas_set_color (canvas, canvas->palette->background);
  cairo_paint (canvas->cr);
}

static void
lay_out_sheet (Sheet *self)
{
  TSR_IN_LANGUAGE (self->language);
  const TsrSize size = self->figure->measure (&self->scene);
  const double text_size = MAX (size.width, size.height) / 34;
  const double margin = text_size;
  double width;

  self->caption = tsr_figure_dup_caption (self->figure, &self->scene);
  /* A narrow figure still leaves room to read the caption. */
  width = self->caption != NULL ? MAX (size.width, 16 * text_size) : size.width;

  self->figure_area = (TsrRect){ margin, margin, width, size.height };
  self->size = (TsrSize){ width + 2 * margin, size.height + 2 * margin };
  if (self->caption != NULL)
    {
      g_autoptr (TsrCanvas) ruler =
          open_canvas (cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1), self->palette);

      self->caption_style = (TsrTextStyle){ .size = text_size, .color = self->palette->ink };
      self->caption_area = (TsrRect){ margin, size.height + 1.6 * margin, width,
                                      tsr_canvas_measure_paragraph (
                                          ruler, width, &self->caption_style, self->caption) };
      self->size.height = self->caption_area.y + self->caption_area.height + margin;
    }
}

static void
draw_sheet (const Sheet *self, TsrCanvas *canvas, double scale)
{
  TSR_IN_LANGUAGE (self->language);

  paint_background (canvas);
  cairo_scale (canvas->cr, scale, scale);
  tsr_figure_draw_in (self->figure, &self->scene, canvas, self->figure_area);
  if (self->caption != NULL)
    tsr_canvas_paragraph (canvas, self->caption_area, &self->caption_style, self->caption);
}

static cairo_status_t
write_png (const Sheet *sheet, guint wanted_width, Sink *sink)
{
  const double longest = MAX (sheet->size.width, sheet->size.height);
  const double width = wanted_width > 0
                           ? wanted_width
                           : ceil (sheet->size.width * MIN (2, MAX_DEFAULT_SIDE / longest));
  const double scale = width / sheet->size.width;
  const double height = ceil (sheet->size.height * scale);
  cairo_status_t status, drawn;
  TsrCanvas *canvas;

  if (width > TSR_PNG_MAX_SIDE || height > TSR_PNG_MAX_SIDE || width * height > TSR_PNG_MAX_PIXELS)
    {
      g_autofree char *width_text = tsr_format_decimal (width, 0);
      g_autofree char *height_text = tsr_format_decimal (height, 0);
      const double largest = MIN (MIN (1, sheet->size.width / longest) * (TSR_PNG_MAX_SIDE - 1),
                                  width * sqrt (TSR_PNG_MAX_PIXELS / (width * (height + 1))) - 1);
      g_autofree char *largest_text = tsr_format_decimal (floor (largest), 0);

      tsr_fail_input (
          &sink->error,
          /* Translators: a width, a height, and the largest width that works, in pixels. */
          _ ("A PNG of %1$s × %2$s pixels is too large. Choose a width of at most %3$s, or export as SVG or PDF."),
          width_text, height_text, largest_text);
      return CAIRO_STATUS_INVALID_SIZE;
    }
  if (!tsr_budget_reserve (sink->budget, (gsize) (width * height * 4)))
    {
      tsr_budget_stop (sink->budget, TSR_STOP_MEMORY);
      tsr_budget_set_error_if_stopped (sink->budget, &sink->error);
      return CAIRO_STATUS_NO_MEMORY;
    }

  canvas = open_canvas (cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height),
                        sheet->palette);
  draw_sheet (sheet, canvas, scale);
  status = cairo_surface_write_to_png_stream (cairo_get_target (canvas->cr), write_to_sink, sink);
  drawn = close_canvas (canvas);
  tsr_budget_release (sink->budget, (gsize) (width * height * 4));
  return drawn != CAIRO_STATUS_SUCCESS ? drawn : status;
}

/* Passes an SVG on, all but its last bytes: the transcript goes in before the closing tag. */
typedef struct
{
  Sink *sink;
  GString *tail;
} SvgSink;

static cairo_status_t
write_all_but_tail (void *data, const unsigned char *bytes, unsigned int length)
{
  SvgSink *self = data;
  cairo_status_t status;
  gsize n_ready;

  g_string_append_len (self->tail, (const char *) bytes, length);
  n_ready = self->tail->len - MIN (self->tail->len, SVG_TAIL);
  status = write_to_sink (self->sink, (const unsigned char *) self->tail->str, n_ready);
  g_string_erase (self->tail, 0, (gssize) n_ready);
  return status;
}

static cairo_status_t
write_svg (const Sheet *sheet, Sink *sink)
{
  g_autoptr (GString) tail = g_string_new (NULL);
  g_autoptr (GString) transcript = g_string_new (NULL);
  SvgSink svg = { sink, tail };
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      write_all_but_tail, &svg, sheet->size.width, sheet->size.height);
  cairo_status_t status;
  TsrCanvas *canvas;

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  canvas = open_canvas (surface, sheet->palette);
  canvas->transcript = transcript;
  draw_sheet (sheet, canvas, 1);
  status = close_canvas (canvas);
  if (status != CAIRO_STATUS_SUCCESS || sink->error != NULL)
    return status;

  g_string_insert (tail, g_strrstr (tail->str, "</svg>") - tail->str, transcript->str);
  return write_to_sink (sink, (const unsigned char *) tail->str, tail->len);
}

static cairo_status_t
write_sheet (const TsrSubject *subject, const TsrExportSettings *settings, Sink *sink)
{
  g_autoptr (TsrSubject) reworded = tsr_subject_reword (subject, settings->pages.language);
  Sheet sheet = {
    .figure = tsr_subject_get_figure (reworded),
    .scene = tsr_subject_get_scene (reworded),
    .palette = tsr_palette_get (settings->dark, FALSE),
    .language = settings->pages.language,
  };
  cairo_status_t status;

  lay_out_sheet (&sheet);
  status = settings->format == TSR_FORMAT_PNG ? write_png (&sheet, settings->width, sink)
                                              : write_svg (&sheet, sink);
  g_free (sheet.caption);
  return status;
}

static cairo_status_t
write_pdf (const TsrSubject *subject, const TsrExportSettings *settings, Sink *sink)
{
  g_autoptr (TsrBooklet) booklet = tsr_subject_paginate (subject, &settings->pages);
  const guint n_pages = tsr_booklet_count_pages (booklet);
  const TsrSize size = tsr_paper_get_size (settings->pages.paper);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (write_to_sink, sink, size.width, size.height);
  TsrCanvas *canvas;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Tessera");
  canvas = open_canvas (surface, tsr_palette_get (settings->dark, FALSE));
  for (guint page = 0; page < n_pages && sink->error == NULL; page++)
    {
      tsr_budget_report (sink->budget, (double) page / n_pages, NULL);
      if (settings->dark)
        paint_background (canvas);
      tsr_booklet_draw_page (booklet, page, canvas, size);
      cairo_show_page (canvas->cr);
    }
  return close_canvas (canvas);
}

gboolean
tsr_picture_write (const TsrSubject *subject,
                   const TsrExportSettings *settings,
                   GOutputStream *stream,
                   TsrBudget *budget,
                   GError **error)
{
  /* cairo writes a few bytes at a time. */
  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (stream, 1 << 16);
  Sink sink = { .stream = buffered, .budget = budget };
  cairo_status_t status;

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffered), FALSE);
  tsr_budget_report (budget, -1, _ ("Drawing…"));
  status = settings->format == TSR_FORMAT_PDF ? write_pdf (subject, settings, &sink)
                                              : write_sheet (subject, settings, &sink);

  if (sink.error != NULL)
    g_propagate_error (error, sink.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    /* Translators: %s is a technical reason in English. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return g_output_stream_flush (buffered, NULL, error);
  return FALSE;
}
