/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/tsr-page.h"

G_BEGIN_DECLS

#define TSR_TYPE_WINDOW (tsr_window_get_type ())
G_DECLARE_FINAL_TYPE (TsrWindow, tsr_window, TSR, WINDOW, AdwApplicationWindow)

TsrWindow *tsr_window_new (GtkApplication *application, TsrSession *session);

/* That of the document that is showing. */
TsrPage *tsr_window_get_page (TsrWindow *self);
TsrSession *tsr_window_get_session (TsrWindow *self);
/* Files open in the order in which they were asked for. */
void tsr_window_open (TsrWindow *self, GFile *file);
/* Whether a file or a paste is still on its way. */
gboolean tsr_window_is_reading (TsrWindow *self);

G_END_DECLS
