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

static AdwActionRow *
get_row (GtkListBox *list, guint index)
{
  AdwActionRow *row = (AdwActionRow *) gtk_list_box_get_row_at_index (list, (int) index);
  GtkWidget *button;

  if (row != NULL)
    return row;
  row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  button = gtk_button_new_with_label (_ ("Preview"));
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "partition-set.fix");
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

/* Rows are hidden and never removed: a field commits as the focus leaves it for one of them. */
static void
partition_fix_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const char *const *texts = g_value_get_boxed (value);
  GtkListBox *list = GTK_LIST_BOX (adw_bin_get_child (ADW_BIN (object)));
  GtkListBoxRow *spare;
  guint i = 0;

  for (; texts != NULL && texts[2 * i] != NULL; i++)
    {
      AdwActionRow *row = get_row (list, i);

      g_object_set (row, "title", texts[2 * i], "subtitle", texts[2 * i + 1], "visible", TRUE,
                    NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (adw_action_row_get_activatable_widget (row)),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, texts[2 * i + 1], -1);
    }
  for (; (spare = gtk_list_box_get_row_at_index (list, (int) i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (spare), FALSE);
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
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_bin_set_child (ADW_BIN (self), list);
}
