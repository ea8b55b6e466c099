/* SPDX-License-Identifier: MIT */

#include "bingo-pattern-grid.h"

#include <string.h>

#include "core/tsr-i18n.h"
#include "puzzles/bingo/model/bingo-pattern.h"

struct _BingoPatternGrid
{
  GtkGrid parent_instance;

  guint side;
  BingoMask free_cells;
  BingoMask drawing;
  GtkToggleButton *cells[BINGO_MAX_CELLS]; /* NULL for a free one */
};

G_DEFINE_FINAL_TYPE (BingoPatternGrid, bingo_pattern_grid, GTK_TYPE_GRID)

enum
{
  PROP_DRAWING = 1,
  PROP_SIDE,
  PROP_FREE_CELLS,
};

static void
on_toggled (BingoPatternGrid *self, GtkToggleButton *button)
{
  for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
    if (self->cells[cell] == button &&
        gtk_toggle_button_get_active (button) != (gboolean) (self->drawing >> cell & 1))
      {
        self->drawing ^= BINGO_BIT (cell);
        g_object_notify (G_OBJECT (self), "drawing");
      }
}

static GtkToggleButton *
create_cell (BingoPatternGrid *self, guint row, guint column)
{
  g_autofree char *name = g_strdup_printf ("pattern-cell-%u-%u", row + 1, column + 1);
  /* Translators: a cell of a bingo card. */
  g_autofree char *label = g_strdup_printf (_ ("Row %1$u, column %2$u"), row + 1, column + 1);
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  return button;
}

static void
rebuild (BingoPatternGrid *self)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    gtk_grid_remove (GTK_GRID (self), gtk_widget_get_first_child (GTK_WIDGET (self)));
  memset (self->cells, 0, sizeof self->cells);

  for (guint row = 0; row < self->side; row++)
    for (guint column = 0; column < self->side; column++)
      {
        const guint cell = column * self->side + row;

        if (!(self->free_cells & BINGO_BIT (cell)))
          self->cells[cell] = create_cell (self, row, column);
        gtk_grid_attach (GTK_GRID (self),
                         self->cells[cell] != NULL
                             ? GTK_WIDGET (self->cells[cell])
                             : gtk_image_new_from_icon_name ("starred-symbolic"),
                         (int) column, (int) row, 1, 1);
      }
}

static void
bingo_pattern_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, BINGO_PATTERN_GRID (object)->drawing);
}

static void
bingo_pattern_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BingoPatternGrid *self = BINGO_PATTERN_GRID (object);

  *(id == PROP_DRAWING ? &self->drawing
    : id == PROP_SIDE  ? &self->side
                       : &self->free_cells) = g_value_get_uint (value);
  if (id != PROP_DRAWING)
    rebuild (self);
  for (guint cell = 0; cell < BINGO_MAX_CELLS; cell++)
    if (self->cells[cell] != NULL)
      gtk_toggle_button_set_active (self->cells[cell], (self->drawing & BINGO_BIT (cell)) != 0);
}

static void
bingo_pattern_grid_class_init (BingoPatternGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bingo_pattern_grid_get_property;
  object_class->set_property = bingo_pattern_grid_set_property;
  g_object_class_install_property (
      object_class, PROP_DRAWING,
      g_param_spec_uint ("drawing", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_SIDE,
                                   g_param_spec_uint ("side", NULL, NULL, 0, BINGO_MAX_ROWS, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_FREE_CELLS,
                                   g_param_spec_uint ("free-cells", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
bingo_pattern_grid_init (BingoPatternGrid *self)
{
}
