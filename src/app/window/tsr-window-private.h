/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/tsr-job-bar.h"
#include "tsr-window.h"

G_BEGIN_DECLS

struct _TsrWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *tabs;
  AdwHeaderBar *header;
  AdwViewSwitcherBar *switcher_bar;
  GtkLabel *name_label;
  GtkMenuButton *menu_button;
  GMenu *primary_menu;
  GMenu *recent_menu;
  GtkWidget *warning_bar;
  GtkLabel *warning_label;
  TsrJobBar *copy_bar;

  TsrSession *session;
  GSignalGroup *document_signals; /* of the one that is showing */
  GCancellable *cancellable;

  TsrRunner *opener;
  GQueue files_to_open;     /* the first is being read */
  TsrDocument *being_saved; /* while a dialog asks where, or whether */
  gboolean closes_after_save;
  gboolean is_closing;
  TsrRunner *paster;
  char *pasted;
  guint n_clipboard_reads;
  TsrRunner *copier;
};

TsrDocument *tsr_window_get_document (TsrWindow *self);
/* The same, with all that has been typed for it. */
TsrDocument *tsr_window_commit (TsrWindow *self);
/* Opens what was read from @file, or pasted if that is NULL. */
void tsr_window_accept (TsrWindow *self, const TsrResult *result, GFile *file);
void tsr_window_remember_file (TsrWindow *self, GFile *file);
/* Asks first if it has unsaved changes. */
void tsr_window_close_document (TsrWindow *self, TsrDocument *document);

void tsr_window_init_opening (TsrWindow *self);
void tsr_window_init_saving (TsrWindow *self);
void tsr_window_init_clipboard (TsrWindow *self);

G_END_DECLS
