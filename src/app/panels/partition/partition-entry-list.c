/* SPDX-License-Identifier: MIT */

#include "partition-entry-list.h"

struct _PartitionEntryList
{
  AdwBin parent_instance;

  GtkWidget *view;
  GtkStringList *rows;
  GtkSingleSelection *selection;
  guint selected;
  gboolean is_changing; /* the selection moves by itself, and not by the user */
};

G_DEFINE_FINAL_TYPE (PartitionEntryList, partition_entry_list, ADW_TYPE_BIN)

enum
{
  PROP_ROWS = 1,
  PROP_SELECTED,
};

static void
on_selection_changed (PartitionEntryList *self)
{
  if (self->is_changing)
    return;
  self->selected = gtk_single_selection_get_selected (self->selection);
  g_object_notify (G_OBJECT (self), "selected");
}

/* Only from the first row that differs, so that the list does not jump. */
static void
set_rows (PartitionEntryList *self, const char *const *rows)
{
  const guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint first = 0;

  while (first < n_old &&
         g_strcmp0 (rows[first], gtk_string_list_get_string (self->rows, first)) == 0)
    first++;
  gtk_string_list_splice (self->rows, first, n_old - first, rows + first);
}

static void
partition_entry_list_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  PartitionEntryList *self = PARTITION_ENTRY_LIST (object);

  self->is_changing = TRUE;
  if (id == PROP_SELECTED)
    self->selected = g_value_get_uint (value);
  else if (g_value_get_boxed (value) != NULL)
    set_rows (self, g_value_get_boxed (value));
  if (self->selected < g_list_model_get_n_items (G_LIST_MODEL (self->rows)))
    {
      gtk_single_selection_set_selected (self->selection, self->selected);
      gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", self->selected);
    }
  self->is_changing = FALSE;
}

static void
partition_entry_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, PARTITION_ENTRY_LIST (object)->selected);
}

static void
partition_entry_list_dispose (GObject *object)
{
  PARTITION_ENTRY_LIST (object)->is_changing = TRUE;

  G_OBJECT_CLASS (partition_entry_list_parent_class)->dispose (object);
}

static void
partition_entry_list_class_init (PartitionEntryListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = partition_entry_list_set_property;
  object_class->get_property = partition_entry_list_get_property;
  object_class->dispose = partition_entry_list_dispose;
  g_object_class_install_property (object_class, PROP_ROWS,
                                   g_param_spec_boxed ("rows", NULL, NULL, G_TYPE_STRV,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_SELECTED,
      g_param_spec_uint ("selected", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/tessera/Tessera/partition/partition-entry-list.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionEntryList, view);
  gtk_widget_class_bind_template_child (widget_class, PartitionEntryList, rows);
  gtk_widget_class_bind_template_child (widget_class, PartitionEntryList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
}

static void
partition_entry_list_init (PartitionEntryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
