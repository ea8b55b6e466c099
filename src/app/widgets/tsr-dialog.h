/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A question that starts with the response "cancel". All text is plain. */
AdwMessageDialog *tsr_dialog_new (GtkWindow *parent, const char *heading, const char *body);
/* A suggested response is also the default one. */
void tsr_dialog_add_response (AdwMessageDialog *self,
                              const char *id,
                              const char *label,
                              AdwResponseAppearance appearance);

/* It is shown, and keeps the app running, even if @parent has closed. */
void tsr_dialog_show_error (GtkWindow *parent, const char *heading, const char *body);

G_END_DECLS
