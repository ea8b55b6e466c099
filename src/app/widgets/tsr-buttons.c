/* SPDX-License-Identifier: MIT */

#include "tsr-buttons.h"

#include "app/panels/tsr-panel.h"

#define IS_MUTED "tsr-is-muted"

/* A button whose label can wrap holds it as a child, and GTK then gives it no name. */
static void
name_after_child (GtkButton *button)
{
  GtkWidget *child = gtk_button_get_child (button);

  if (GTK_IS_LABEL (child) && gtk_button_get_label (button) == NULL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    child, NULL, -1);
}

/* From the keyboard, "clicked" comes a quarter of a second late, even if an edit has meanwhile
 * hidden or disabled the button. Its handler would then meet a state that it is not meant for. */
static void
mute_while_out_of_reach (GtkWidget *button)
{
  const gulong handler = g_signal_handler_find (
      button, G_SIGNAL_MATCH_ID, g_signal_lookup ("clicked", GTK_TYPE_BUTTON), 0, NULL, NULL, NULL);
  const gboolean mute = !gtk_widget_get_mapped (button) || !gtk_widget_is_sensitive (button);

  if (handler == 0 || mute == GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), IS_MUTED)))
    return;
  g_object_set_data (G_OBJECT (button), IS_MUTED, GINT_TO_POINTER (mute));
  if (mute)
    g_signal_handler_block (button, handler);
  else
    g_signal_handler_unblock (button, handler);
}

void
tsr_buttons_prepare (GtkWidget *widget)
{
  static const char *const changes[] = { "map", "unmap", "state-flags-changed" };

  if (GTK_IS_BUTTON (widget))
    {
      name_after_child (GTK_BUTTON (widget));
      for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
        g_signal_connect_after (widget, changes[i], G_CALLBACK (mute_while_out_of_reach), NULL);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!TSR_IS_PANEL (child))
      tsr_buttons_prepare (child);
}
