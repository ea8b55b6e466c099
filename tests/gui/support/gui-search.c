/* SPDX-License-Identifier: MIT */

/* Finds widgets as a person would: among those that are showing. */

#include "gui-private.h"

GtkWindow *
gui_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

GtkWidget *
gui_search_below (GtkWidget *widget, GuiMatchFunc match, gconstpointer data)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (match (widget, data))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gui_search_below (child, match, data);
  return found;
}

GtkWidget *
gui_search (GuiMatchFunc match, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (windows); i > 0 && found == NULL; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      found = gui_search_below (window, match, data);
    }
  return found;
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0 ||
         g_str_equal (gtk_widget_get_name (widget), id);
}

static gboolean
contains_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static gboolean
is_open_popover (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_POPOVER (widget);
}

static gboolean
reads_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

static GtkWidget *
search_text (const char *text)
{
  GtkWidget *popover = gui_search (is_open_popover, NULL);

  return popover != NULL ? gui_search_below (popover, reads_text, text)
                         : gui_search (reads_text, text);
}

GtkWidget *
gui_find (const char *id)
{
  GtkWidget *found;

  for (const gint64 start = g_get_monotonic_time (); (found = gui_search (has_id, id)) == NULL;)
    gui_wait_step (start, id);
  return found;
}

GtkWidget *
gui_find_text_in (const char *id, const char *text)
{
  gui_wait_until (gui_search_below (gui_find (id), reads_text, text) != NULL);
  return gui_search_below (gui_find (id), reads_text, text);
}

GtkWidget *
gui_find_text (const char *text)
{
  GtkWidget *found;

  for (const gint64 start = g_get_monotonic_time (); (found = search_text (text)) == NULL;)
    gui_wait_step (start, text);
  return found;
}

gboolean
gui_shows (const char *text)
{
  return gui_search (contains_text, text) != NULL;
}
