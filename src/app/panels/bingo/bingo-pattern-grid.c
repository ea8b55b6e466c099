/* SPDX-License-Identifier: MIT */

#include "bingo-pattern-grid.h"

#include <glib/gi18n.h>

#include "puzzles/bingo/model/bingo-pattern.h"

struct _BingoPatternGrid
{
  GtkGrid parent_instance;

  GtkToggleButton *cells[BINGO_N_CELLS]; /* NULL for the free one */
};

G_DEFINE_FINAL_TYPE (BingoPatternGrid, bingo_pattern_grid, GTK_TYPE_GRID)

enum
{
  PROP_DRAWING = 1,
};

static void
on_toggled (GObject *self)
{
  g_object_notify (self, "drawing");
}

static GtkWidget *
create_cell (BingoPatternGrid *self, guint row, guint column)
{
  g_autofree char *name = g_strdup_printf ("pattern-cell-%u-%u", row + 1, column + 1);
  /* Translators: a cell of a bingo card; for example, "Column B, row 3". */
  g_autofree char *label =
      g_strdup_printf (_ ("Column %1$c, row %2$u"), BINGO_LETTERS[column], row + 1);
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  self->cells[bingo_cell_at (row, column)] = button;
  return GTK_WIDGET (button);
}

static void
bingo_pattern_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BingoPatternGrid *self = BINGO_PATTERN_GRID (object);
  BingoMask drawing = 0;

  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
    if (cell != BINGO_FREE_CELL && gtk_toggle_button_get_active (self->cells[cell]))
      drawing |= BINGO_BIT (cell);
  g_value_set_uint (value, drawing);
}

static void
bingo_pattern_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
    if (cell != BINGO_FREE_CELL)
      gtk_toggle_button_set_active (BINGO_PATTERN_GRID (object)->cells[cell],
                                    (g_value_get_uint (value) & BINGO_BIT (cell)) != 0);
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
}

static void
bingo_pattern_grid_init (BingoPatternGrid *self)
{
  for (guint row = 0; row < BINGO_SIDE; row++)
    for (guint column = 0; column < BINGO_SIDE; column++)
      gtk_grid_attach (GTK_GRID (self),
                       bingo_cell_at (row, column) == BINGO_FREE_CELL
                           ? gtk_image_new_from_icon_name ("starred-symbolic")
                           : create_cell (self, row, column),
                       (int) column, (int) row, 1, 1);
}
