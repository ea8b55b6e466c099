/* SPDX-License-Identifier: MIT */

#include "partition-tile-grid.h"

struct _PartitionTileGrid
{
  AdwBin parent_instance;

  GtkGrid *grid;
  guint columns;
  char *action;
};

G_DEFINE_FINAL_TYPE (PartitionTileGrid, partition_tile_grid, ADW_TYPE_BIN)

enum
{
  PROP_COLUMNS = 1,
  PROP_ACTION,
  PROP_HEADINGS,
  PROP_TILES,
};

/* Buttons are kept from one list to the next, and so keep the focus. */
static GtkWidget *
get_button (PartitionTileGrid *self, guint index)
{
  const int column = (int) (index % self->columns);
  const int row = (int) (index / self->columns);
  GtkWidget *button = gtk_grid_get_child_at (self->grid, column, row);
  g_autofree char *name = NULL;

  if (button != NULL)
    return button;

  name = g_strdup_printf ("%s-%u", self->action, index);
  button = g_object_new (GTK_TYPE_BUTTON, "name", name, "child",
                         g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, NULL), NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_grid_attach (self->grid, button, column, row, 1, 1);
  return button;
}

static void
set_tile (PartitionTileGrid *self, guint index, const char *const tile[3])
{
  GtkWidget *button = get_button (self, index);
  const gboolean is_enabled = *tile[1] != '\0';

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), tile[0]);
  gtk_widget_set_tooltip_text (button, is_enabled ? tile[1] : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tile[is_enabled], -1);
  gtk_widget_set_css_classes (button, (const char *[]){ "tile", "numeric", tile[2], NULL });
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), is_enabled ? self->action : NULL);
  gtk_widget_set_sensitive (button, is_enabled);
  gtk_widget_set_visible (button, *tile[0] != '\0');
}

static void
add_heading (PartitionTileGrid *self, int column, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_set_css_classes (label, (const char *[]){ "caption", "dim-label", NULL });
  gtk_grid_attach (self->grid, label, column, -1, 1, 1);
}

static void
partition_tile_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PartitionTileGrid *self = PARTITION_TILE_GRID (object);
  const char *const *texts = id >= PROP_HEADINGS ? g_value_get_boxed (value) : NULL;

  if (id == PROP_COLUMNS)
    self->columns = g_value_get_uint (value);
  else if (id == PROP_ACTION)
    self->action = g_value_dup_string (value);
  for (guint i = 0; texts != NULL && texts[i] != NULL; i += id == PROP_TILES ? 3 : 1)
    if (id == PROP_TILES)
      set_tile (self, i / 3, texts + i);
    else if (gtk_grid_get_child_at (self->grid, (int) i, -1) == NULL)
      add_heading (self, (int) i, texts[i]);
}

static void
partition_tile_grid_finalize (GObject *object)
{
  g_free (PARTITION_TILE_GRID (object)->action);

  G_OBJECT_CLASS (partition_tile_grid_parent_class)->finalize (object);
}

static void
partition_tile_grid_class_init (PartitionTileGridClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = partition_tile_grid_set_property;
  object_class->finalize = partition_tile_grid_finalize;
  g_object_class_install_property (
      object_class, PROP_COLUMNS,
      g_param_spec_uint ("columns", NULL, NULL, 1, G_MAXINT, 1, flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (
      object_class, PROP_ACTION,
      g_param_spec_string ("action", NULL, NULL, NULL, flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (object_class, PROP_HEADINGS,
                                   g_param_spec_boxed ("headings", NULL, NULL, G_TYPE_STRV, flags));
  g_object_class_install_property (object_class, PROP_TILES,
                                   g_param_spec_boxed ("tiles", NULL, NULL, G_TYPE_STRV, flags));
}

static void
partition_tile_grid_init (PartitionTileGrid *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 3,
                             "row-spacing", 3, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}
