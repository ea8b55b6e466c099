/* SPDX-License-Identifier: MIT */

#include "partition-fix-list.h"

#include "core/tsr-i18n.h"

struct _PartitionFixList
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (PartitionFixList, partition_fix_list, ADW_TYPE_BIN)

enum
{
  PROP_FIXES = 1,
};

static GtkWidget *
create_row (const char *title, const char *changes, guint index)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Preview"));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                    "subtitle", changes, NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  changes, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "partition-set.fix");
  adw_action_row_add_suffix (row, button);
  return GTK_WIDGET (row);
}

static void
partition_fix_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const char *const *texts = g_value_get_boxed (value);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  for (guint i = 0; texts != NULL && texts[2 * i] != NULL; i++)
    gtk_list_box_append (list, create_row (texts[2 * i], texts[2 * i + 1], i));
  adw_bin_set_child (ADW_BIN (object), GTK_WIDGET (list));
}

static void
partition_fix_list_class_init (PartitionFixListClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = partition_fix_list_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_FIXES,
                                   g_param_spec_boxed ("fixes", NULL, NULL, G_TYPE_STRV,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
partition_fix_list_init (PartitionFixList *self)
{
}
