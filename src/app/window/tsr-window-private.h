/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/tsr-job-bar.h"
#include "tsr-window.h"

G_BEGIN_DECLS

struct _TsrWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *tabs;
  AdwViewSwitcherTitle *switcher_title;
  AdwViewSwitcherBar *switcher_bar;
  GtkMenuButton *menu_button;
  GMenu *primary_menu;
  GMenu *recent_menu;
  GtkInfoBar *warning_bar;
  GtkLabel *warning_label;
  TsrJobBar *copy_bar;

  TsrSession *session;
  GCancellable *cancellable;
  guint switcher_source;

  TsrRunner *opener;
  GQueue files_to_open; /* the first is being read */
  GQueue saves;         /* a GTask for each; one runs at a time, so that the last one wins */
  TsrRunner *paster;
  GBytes *pasted;
  guint n_clipboard_reads;
  TsrRunner *copier;
};

TsrDocument *tsr_window_get_document (TsrWindow *self);
/* Puts what was read into the tab of its puzzle, shows that tab and returns its document. */
TsrDocument *tsr_window_accept (TsrWindow *self, const TsrResult *loaded);

void tsr_window_init_files (TsrWindow *self);
void tsr_window_init_clipboard (TsrWindow *self);

G_END_DECLS
