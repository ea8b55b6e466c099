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
  GtkToggleButton *buttons[BINGO_MAX_ROWS][BINGO_MAX_ROWS];
  GtkWidget *stars[BINGO_MAX_ROWS][BINGO_MAX_ROWS];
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

/* Cells are hidden and never removed: the text box commits as the focus leaves it for one. */
static void
arrange (BingoPatternGrid *self)
{
  memset (self->cells, 0, sizeof self->cells);
  for (guint row = 0; row < BINGO_MAX_ROWS; row++)
    for (guint column = 0; column < BINGO_MAX_ROWS; column++)
      {
        const guint cell = column * self->side + row;
        const gboolean is_on_card = row < self->side && column < self->side;
        const gboolean is_free = is_on_card && (self->free_cells & BINGO_BIT (cell)) != 0;

        gtk_widget_set_visible (GTK_WIDGET (self->buttons[row][column]), is_on_card && !is_free);
        gtk_widget_set_visible (self->stars[row][column], is_free);
        if (is_on_card && !is_free)
          self->cells[cell] = self->buttons[row][column];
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
    arrange (self);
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
  for (int row = 0; row < BINGO_MAX_ROWS; row++)
    for (int column = 0; column < BINGO_MAX_ROWS; column++)
      {
        self->buttons[row][column] = create_cell (self, row, column);
        self->stars[row][column] = gtk_image_new_from_icon_name ("starred-symbolic");
        gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->buttons[row][column]), column, row, 1,
                         1);
        gtk_grid_attach (GTK_GRID (self), self->stars[row][column], column, row, 1, 1);
      }
  arrange (self);
}
