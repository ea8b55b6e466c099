/* SPDX-License-Identifier: MIT */

#include "tsr-toast.h"

#include "tsr-announce.h"

#define CHARS_READ_A_SECOND 15
#define LAST_TOAST "tsr-last-toast"

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LAST_TOAST) == toast)
    g_object_set_data (overlay, LAST_TOAST, NULL);
}

void
tsr_toast_show (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *overlay = ADW_IS_APPLICATION_WINDOW (root)
                           ? adw_application_window_get_content (ADW_APPLICATION_WINDOW (root))
                           : NULL;
  AdwToast *toast;

  if (!ADW_IS_TOAST_OVERLAY (overlay))
    return;
  toast = g_object_get_data (G_OBJECT (overlay), LAST_TOAST);
  if (toast != NULL)
    adw_toast_dismiss (toast);

  /* A toast's own title is markup, and is cut to one line. */
  toast = adw_toast_new ("");
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                   "max-width-chars", 60, "xalign", 0.0,
                                                   "margin-top", 6, "margin-bottom", 6, NULL));
  tsr_announce (GTK_LABEL (adw_toast_get_custom_title (toast)));
  adw_toast_set_timeout (toast, 3 + (guint) g_utf8_strlen (text, -1) / CHARS_READ_A_SECOND);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_SWAPPED);
  g_object_set_data (G_OBJECT (overlay), LAST_TOAST, toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}
