/* SPDX-License-Identifier: MIT */

#include "tsr-transfer.h"

#include "app/board/tsr-texture.h"
#include "app/widgets/tsr-toast.h"
#include "core/tsr-i18n.h"

#define PREVIEW_WIDTH 720
#define PREVIEW_BYTES 1500

typedef struct
{
  TsrSubject *subject;
  TsrExportSettings settings;
  GFile *file;
  guint page;
} Transfer;

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;

  tsr_subject_free (transfer->subject);
  g_free ((char *) transfer->settings.pages.title);
  g_clear_object (&transfer->file);
  g_free (transfer);
}

static void
start (TsrRunner *runner,
       TsrRunnerFunc func,
       const TsrSubject *subject,
       const TsrExportSettings *settings,
       GFile *file,
       guint page)
{
  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->subject = tsr_subject_copy (subject);
  transfer->settings = *settings;
  transfer->settings.pages.title = g_strdup (settings->pages.title);
  transfer->page = page;
  g_set_object (&transfer->file, file);
  tsr_runner_start_func (runner, func, transfer, transfer_free);
}

static void
clear_rendering (TsrResult *result)
{
  TsrRendering *self = (TsrRendering *) result;

  g_clear_object (&self->picture);
  g_free (self->text);
}

static TsrResult *
rendering_new (GdkTexture *picture, char *text)
{
  static const TsrOperation operation = { .clear = clear_rendering };
  TsrRendering *self = tsr_result_new (&(TsrJob){ .operation = &operation }, sizeof (TsrRendering));

  self->picture = picture;
  self->text = text;
  return &self->base;
}

static TsrResult *
save (gpointer data, TsrBudget *budget, GError **error)
{
  const Transfer *transfer = data;

  tsr_export_to_file (transfer->subject, &transfer->settings, transfer->file, budget, error);
  return NULL;
}

static TsrResult *
render (gpointer data, TsrBudget *budget, GError **error)
{
  Transfer *transfer = data;
  const gboolean is_picture = (transfer->settings.format & TSR_FORMATS_PICTURE) != 0;
  g_autoptr (GBytes) bytes = NULL;
  GdkTexture *picture;

  if (is_picture)
    transfer->settings.format = TSR_FORMAT_PNG;
  bytes = tsr_export_to_bytes (transfer->subject, &transfer->settings, budget, error);
  if (bytes == NULL)
    return NULL;
  if (!is_picture)
    return rendering_new (
        NULL, g_strndup (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                         g_bytes_get_size (bytes)));
  picture = gdk_texture_new_from_bytes (bytes, error);
  return picture != NULL ? rendering_new (picture, NULL) : NULL;
}

typedef struct
{
  const TsrBooklet *booklet;
  guint number;
  TsrSize paper;
} Page;

static void
draw_page (TsrCanvas *canvas, gpointer data)
{
  const Page *page = data;

  tsr_canvas_set_color (canvas, canvas->palette->background);
  cairo_paint (canvas->cr);
  tsr_booklet_draw_page (page->booklet, page->number, canvas, page->paper);
}

static TsrResult *
preview_page (const Transfer *transfer)
{
  g_autoptr (TsrBooklet) booklet =
      tsr_subject_paginate (transfer->subject, &transfer->settings.pages);
  const guint n_pages = tsr_booklet_count_pages (booklet);
  Page page = { booklet, MIN (transfer->page, n_pages - 1),
                tsr_paper_get_size (transfer->settings.pages.paper) };
  TsrResult *rendering = rendering_new (
      tsr_texture_draw ((int) page.paper.width, (int) page.paper.height,
                        tsr_palette_get (transfer->settings.dark, FALSE), draw_page, &page),
      NULL);

  ((TsrRendering *) rendering)->n_pages = n_pages;
  return rendering;
}

static TsrResult *
preview (gpointer data, TsrBudget *budget, GError **error)
{
  Transfer *transfer = data;
  char start_of_text[PREVIEW_BYTES + 1] = "";
  g_autoptr (GOutputStream) stream = NULL;

  if (transfer->settings.format == TSR_FORMAT_PDF)
    return preview_page (transfer);
  if (transfer->settings.format & TSR_FORMATS_PICTURE)
    {
      transfer->settings.width = PREVIEW_WIDTH;
      return render (transfer, budget, error);
    }

  /* Its source would tell a person nothing. */
  if (transfer->settings.format == TSR_FORMAT_HTML)
    return rendering_new (
        NULL,
        g_strdup (_ ("One web page on which the puzzles can be played, with no connection.")));

  /* A long listing ends when this stream is full. */
  stream = g_memory_output_stream_new (start_of_text, PREVIEW_BYTES, NULL, NULL);
  tsr_export_to_stream (transfer->subject, &transfer->settings, stream, budget, NULL);
  return rendering_new (NULL, g_utf8_make_valid (start_of_text, -1));
}

void
tsr_transfer_save (TsrRunner *runner,
                   const TsrSubject *subject,
                   const TsrExportSettings *settings,
                   GFile *file)
{
  start (runner, save, subject, settings, file, 0);
}

void
tsr_transfer_render (TsrRunner *runner,
                     const TsrSubject *subject,
                     const TsrExportSettings *settings)
{
  start (runner, render, subject, settings, NULL, 0);
}

void
tsr_transfer_preview (TsrRunner *runner,
                      const TsrSubject *subject,
                      const TsrExportSettings *settings,
                      guint page)
{
  start (runner, preview, subject, settings, NULL, page);
}

void
tsr_rendering_copy (const TsrRendering *self, GtkWidget *widget)
{
  if (self->picture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), self->picture);
  else
    gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), self->text);
  tsr_toast_show (widget, self->picture != NULL ? _ ("Picture copied") : _ ("Text copied"));
}
