/* SPDX-License-Identifier: MIT */

#include "tsr-announce.h"

#include "app/compat/tsr-widget-compat.h"

#define PAUSE_MS 300

static GSList *waiting; /* labels, which it holds no reference to */
static guint source;

static void
forget (gpointer data, GObject *label)
{
  waiting = g_slist_remove (waiting, label);
}

static gboolean
speak (gpointer data)
{
  g_autoptr (GSList) labels = g_steal_pointer (&waiting);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *place = NULL;

  source = 0;
  for (const GSList *label = labels; label != NULL; label = label->next)
    {
      const char *line = gtk_label_get_text (label->data);

      g_object_weak_unref (label->data, forget, NULL);
      if (!gtk_widget_get_mapped (label->data) || strstr (text->str, line) != NULL)
        continue;
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      place = label->data;
    }
  if (place != NULL)
    tsr_widget_announce (place, text->str);
  return G_SOURCE_REMOVE;
}

void
tsr_announce (GtkLabel *label)
{
  if (g_slist_find (waiting, label) == NULL)
    {
      g_object_weak_ref (G_OBJECT (label), forget, NULL);
      waiting = g_slist_append (waiting, label);
    }
  g_clear_handle_id (&source, g_source_remove);
  source = g_timeout_add (PAUSE_MS, speak, NULL);
}

void
tsr_announce_changes (GtkLabel *label)
{
  g_signal_connect (label, "notify::label", G_CALLBACK (tsr_announce), NULL);
}
