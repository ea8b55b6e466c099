/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/jobs/tsr-runner.h"
#include "render/tsr-export.h"

G_BEGIN_DECLS

/* Exports on a runner. The subject and the settings are copied. */

/* The result of a copy or a preview: one of the two. */
typedef struct
{
  TsrResult base;
  GdkTexture *picture;
  char *text;
  guint n_pages; /* of the PDF that a preview is a page of, or 0 */
} TsrRendering;

void tsr_transfer_save (TsrRunner *runner,
                        const TsrSubject *subject,
                        const TsrExportSettings *settings,
                        GFile *file);
/* Any picture format is rendered as a PNG. */
void tsr_transfer_render (TsrRunner *runner,
                          const TsrSubject *subject,
                          const TsrExportSettings *settings);
/* A small picture, one @page counted from 0, or the first lines. */
void tsr_transfer_preview (TsrRunner *runner,
                           const TsrSubject *subject,
                           const TsrExportSettings *settings,
                           guint page);

/* Puts it on the clipboard, and says so in @widget's window. */
void tsr_rendering_copy (const TsrRendering *self, GtkWidget *widget);

G_END_DECLS
