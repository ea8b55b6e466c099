/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  GtkFileChooserAction action;
  const char *title;
  GFile *folder;       /* or NULL */
  const char *name;    /* to suggest, or NULL */
  GListModel *filters; /* or NULL */
} TsrFileRequest;

/* A GtkFileDialog from GTK 4.10 on, and a native chooser before. @parent is the source object. */
void tsr_file_dialog_choose_async (GtkWindow *parent,
                                   const TsrFileRequest *request,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
/* NULL if nothing was chosen. */
GFile *tsr_file_dialog_choose_finish (GAsyncResult *result);

G_END_DECLS
