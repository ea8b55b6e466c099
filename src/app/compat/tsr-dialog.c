/* SPDX-License-Identifier: MIT */

#include "tsr-dialog.h"

#include "core/tsr-i18n.h"

#if ADW_CHECK_VERSION(1, 5, 0)

#define ALERT ADW_ALERT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance

GtkWidget *
tsr_dialog_new_with_pages (const char *title, int width, int height)
{
  return g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", title, "content-width", width,
                       "content-height", height, NULL);
}

void
tsr_dialog_add_page (GtkWidget *dialog, AdwPreferencesPage *page)
{
  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), page);
}

GType
tsr_dialog_get_about_type (void)
{
  return ADW_TYPE_ABOUT_DIALOG;
}

void
tsr_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

#else

#define ALERT ADW_MESSAGE_DIALOG
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance

GtkWidget *
tsr_dialog_new_with_pages (const char *title, int width, int height)
{
  return g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "search-enabled", FALSE,
                       "default-width", width, "default-height", height, NULL);
}

void
tsr_dialog_add_page (GtkWidget *dialog, AdwPreferencesPage *page)
{
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (dialog), page);
}

GType
tsr_dialog_get_about_type (void)
{
  return ADW_TYPE_ABOUT_WINDOW;
}

void
tsr_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
  g_object_set (dialog, "transient-for", parent != NULL ? gtk_widget_get_root (parent) : NULL,
                "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

#endif

static GtkWidget *
create_alert (const char *heading, const char *body, const char *way_out, const char *label)
{
  GtkWidget *self = g_object_new (ALERT_TYPE, "heading", heading, "body", body, NULL);

  alert_add_response (ALERT (self), way_out, label);
  g_object_set (self, "close-response", way_out, "default-response", way_out, NULL);
  return self;
}

GtkWidget *
tsr_dialog_new_question (const char *heading, const char *body)
{
  return create_alert (heading, body, "cancel", _ ("_Cancel"));
}

void
tsr_dialog_add_response (GtkWidget *question,
                         const char *id,
                         const char *label,
                         AdwResponseAppearance appearance)
{
  alert_add_response (ALERT (question), id, label);
  alert_set_response_appearance (ALERT (question), id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    g_object_set (question, "default-response", id, NULL);
}

void
tsr_dialog_show_error (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *self = create_alert (heading, body, "close", _ ("Close"));

  tsr_dialog_present (self, gtk_widget_get_mapped (parent) ? parent : NULL);
  gtk_window_set_application (GTK_WINDOW (gtk_widget_get_root (self)),
                              GTK_APPLICATION (g_application_get_default ()));
}
