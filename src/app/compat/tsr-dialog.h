/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Dialogs are AdwDialogs from libadwaita 1.5 on, and modal windows before. All text is plain. */

/* A question that starts with the response "cancel". It answers through its "response" signal. */
GtkWidget *tsr_dialog_new_question (const char *heading, const char *body);
/* A suggested response is also the default one. */
void tsr_dialog_add_response (GtkWidget *question,
                              const char *id,
                              const char *label,
                              AdwResponseAppearance appearance);

GtkWidget *tsr_dialog_new_with_pages (const char *title, int width, int height);
void tsr_dialog_add_page (GtkWidget *dialog, AdwPreferencesPage *page);

/* With the properties of AdwAboutDialog. */
GType tsr_dialog_get_about_type (void);

/* Over the window of @parent. */
void tsr_dialog_present (GtkWidget *dialog, GtkWidget *parent);
/* It is shown, and keeps the app running, even if @parent has closed. */
void tsr_dialog_show_error (GtkWidget *parent, const char *heading, const char *body);

G_END_DECLS
