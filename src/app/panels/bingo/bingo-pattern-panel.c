/* SPDX-License-Identifier: MIT */

#include "bingo-pattern-panel.h"

#include <glib/gi18n.h>

#include "bingo-editing.h"
#include "puzzles/bingo/figures/bingo-paint.h"

struct _BingoPatternPanel
{
  TsrPanel parent_instance;

  AdwComboRow *pattern_row;
  GtkStringList *pattern_titles;
  GtkWidget *shapes;
  GtkGrid *drawing;
  GtkSwitch *rotations;
  GtkWidget *cells[BINGO_N_CELLS];
};

G_DEFINE_FINAL_TYPE (BingoPatternPanel, bingo_pattern_panel, TSR_TYPE_PANEL)

static void
draw_shapes (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autoptr (TsrCanvas) canvas =
      tsr_canvas_new (cr, tsr_palette_get (adw_style_manager_get_dark (style),
                                           adw_style_manager_get_high_contrast (style)));

  bingo_paint_shapes (canvas, (TsrRect){ 0, 0, width, height }, &bingo_get_state (self)->pattern);
}

static void
on_pattern_changed (BingoPatternPanel *self)
{
  BingoState *state;
  BingoMask drawing = 0;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
    if (cell != BINGO_FREE_CELL &&
        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->cells[cell])))
      drawing |= BINGO_BIT (cell);
  if (drawing == 0)
    {
      tsr_panel_toast (TSR_PANEL (self),
                       _ ("A pattern needs at least one cell besides the free one."));
      tsr_panel_update (TSR_PANEL (self));
      return;
    }

  state = bingo_begin_edit (self);
  state->pattern = (BingoPattern){ adw_combo_row_get_selected (self->pattern_row), drawing,
                                   gtk_switch_get_active (self->rotations) };
  bingo_commit (self, state);
}

static void
bingo_pattern_panel_update (TsrPanel *panel)
{
  BingoPatternPanel *self = BINGO_PATTERN_PANEL (panel);
  const BingoPattern *pattern = &bingo_get_state (self)->pattern;
  const guint n_shapes = bingo_pattern_get_shapes (pattern).n_masks;
  /* Translators: the number of ways in which a bingo card can be covered to win. */
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u shape wins", "%u shapes win", n_shapes), n_shapes);

  adw_combo_row_set_selected (self->pattern_row, pattern->kind);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->pattern_row), count);
  gtk_switch_set_active (self->rotations, pattern->rotations);
  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
    if (cell != BINGO_FREE_CELL)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->cells[cell]),
                                    (pattern->drawing & BINGO_BIT (cell)) != 0);

  gtk_widget_set_visible (GTK_WIDGET (self->drawing), pattern->kind == BINGO_PATTERN_DRAWN);
  gtk_widget_set_size_request (self->shapes, -1,
                               pattern->kind == BINGO_PATTERN_TWO_LINES ? 156
                               : n_shapes > 1                           ? 64
                                                                        : 48);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->shapes), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  count, -1);
  gtk_widget_queue_draw (self->shapes);
}

static GtkWidget *
create_cell (BingoPatternPanel *self, guint row, guint column)
{
  GtkWidget *button = gtk_toggle_button_new ();
  g_autofree char *name = g_strdup_printf ("pattern-cell-%u-%u", row + 1, column + 1);
  /* Translators: a cell of a bingo card; for example, "Column B, row 3". */
  g_autofree char *label =
      g_strdup_printf (_ ("Column %1$c, row %2$u"), BINGO_LETTERS[column], row + 1);

  gtk_widget_set_name (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_pattern_changed), self,
                           G_CONNECT_SWAPPED);
  return button;
}

static void
bingo_pattern_panel_class_init (BingoPatternPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TSR_PANEL_CLASS (klass)->update = bingo_pattern_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-pattern-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoPatternPanel, pattern_row);
  gtk_widget_class_bind_template_child (widget_class, BingoPatternPanel, pattern_titles);
  gtk_widget_class_bind_template_child (widget_class, BingoPatternPanel, shapes);
  gtk_widget_class_bind_template_child (widget_class, BingoPatternPanel, drawing);
  gtk_widget_class_bind_template_child (widget_class, BingoPatternPanel, rotations);
  gtk_widget_class_bind_template_callback (widget_class, on_pattern_changed);
}

static void
bingo_pattern_panel_init (BingoPatternPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint kind = 0; kind < BINGO_N_PATTERNS; kind++)
    gtk_string_list_append (self->pattern_titles, bingo_pattern_kind_get_title (kind));

  gtk_widget_set_direction (GTK_WIDGET (self->drawing), GTK_TEXT_DIR_LTR);
  for (guint row = 0; row < BINGO_SIDE; row++)
    for (guint column = 0; column < BINGO_SIDE; column++)
      {
        const guint cell = bingo_cell_at (row, column);

        self->cells[cell] = cell == BINGO_FREE_CELL
                                ? gtk_image_new_from_icon_name ("starred-symbolic")
                                : create_cell (self, row, column);
        gtk_grid_attach (self->drawing, self->cells[cell], column, row, 1, 1);
      }

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->shapes), draw_shapes, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self->shapes, G_CONNECT_SWAPPED);
}
