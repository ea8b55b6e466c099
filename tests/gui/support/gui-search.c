/* SPDX-License-Identifier: MIT */

/* Finds widgets as a person would: among those that are showing. */

#include "app/document/tsr-page.h"
#include "app/widgets/tsr-mode-switcher.h"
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
  GtkWidget *front = gui_search (is_open_popover, NULL);

  if (front == NULL && gui_is_asking ())
    front = gui_dialog ();
  return front != NULL ? gui_search_below (front, reads_text, text) : gui_search (reads_text, text);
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

GtkWidget *
gui_dialog (void)
{
  GtkWindow *top = gui_top_window ();

#if ADW_CHECK_VERSION(1, 5, 0)
  if (ADW_IS_APPLICATION_WINDOW (top) || ADW_IS_WINDOW (top))
    {
      g_autoptr (GtkWidget) dialog = NULL;

      g_object_get (top, "visible-dialog", &dialog, NULL);
      if (dialog != NULL)
        return dialog;
    }
#endif
  return top != gui_window () ? GTK_WIDGET (top) : NULL;
}

gboolean
gui_is_asking (void)
{
  return gui_dialog () != NULL && g_object_class_find_property (G_OBJECT_GET_CLASS (gui_dialog ()),
                                                                "close-response") != NULL;
}

void
gui_close_dialog (void)
{
  g_autoptr (GtkWidget) dialog = g_object_ref (gui_dialog ());

  if (GTK_IS_WINDOW (dialog))
    gtk_window_close (GTK_WINDOW (dialog));
#if ADW_CHECK_VERSION(1, 5, 0)
  else
    adw_dialog_close (ADW_DIALOG (dialog));
#endif
  gui_wait_until (!gtk_widget_get_mapped (dialog));
  gui_settle ();
}

static gboolean
is_mode_switcher (GtkWidget *widget, gconstpointer data)
{
  return TSR_IS_MODE_SWITCHER (widget);
}

GtkWidget *
gui_first_mode_button (void)
{
  return gtk_widget_get_first_child (gui_search (is_mode_switcher, NULL));
}

gboolean
gui_is_control (GtkWidget *widget)
{
  const gboolean takes_input = GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
                               GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget) ||
                               GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) ||
                               (GTK_IS_LIST_BOX_ROW (widget) &&
                                gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));

  return takes_input && gtk_widget_is_sensitive (widget) && gtk_widget_get_width (widget) > 0 &&
         gtk_widget_get_ancestor (widget, TSR_TYPE_PAGE) != NULL;
}
