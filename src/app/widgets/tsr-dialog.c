/* SPDX-License-Identifier: MIT */

#include "tsr-dialog.h"

#include <glib/gi18n.h>

AdwMessageDialog *
tsr_dialog_new (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *self = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (self, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (self, "cancel");
  adw_message_dialog_set_default_response (self, "cancel");
  return self;
}

void
tsr_dialog_add_response (AdwMessageDialog *self,
                         const char *id,
                         const char *label,
                         AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (self, id, label);
  adw_message_dialog_set_response_appearance (self, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (self, id);
}

void
tsr_dialog_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *self = adw_message_dialog_new (
      gtk_widget_get_mapped (GTK_WIDGET (parent)) ? parent : NULL, heading, body);

  gtk_window_set_application (GTK_WINDOW (self), GTK_APPLICATION (g_application_get_default ()));
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (self), "close", _ ("Close"));
  gtk_window_present (GTK_WINDOW (self));
}
