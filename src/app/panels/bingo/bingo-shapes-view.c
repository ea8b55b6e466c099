/* SPDX-License-Identifier: MIT */

#include "bingo-shapes-view.h"

#include "app/board/tsr-board.h"
#include "puzzles/bingo/figures/bingo-paint.h"

struct _BingoShapesView
{
  GtkDrawingArea parent_instance;

  BingoPattern pattern;
};

G_DEFINE_FINAL_TYPE (BingoShapesView, bingo_shapes_view, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_KIND = 1,
  PROP_DRAWING,
  PROP_ROTATIONS,
  PROP_LABEL,
};

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, tsr_board_get_palette ());

  bingo_paint_shapes (canvas, (TsrRect){ 0, 0, width, height }, &BINGO_SHAPES_VIEW (area)->pattern);
}

static int
choose_height (const BingoPattern *pattern)
{
  if (pattern->kind == BINGO_PATTERN_TWO_LINES)
    return 156;
  return bingo_pattern_get_shapes (pattern).n_masks > 1 ? 64 : 48;
}

static void
bingo_shapes_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BingoPattern *pattern = &BINGO_SHAPES_VIEW (object)->pattern;

  if (id == PROP_KIND)
    pattern->kind = g_value_get_uint (value);
  else if (id == PROP_DRAWING)
    pattern->drawing = g_value_get_uint (value);
  else if (id == PROP_ROTATIONS)
    pattern->rotations = g_value_get_boolean (value);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (object), choose_height (pattern));
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
bingo_shapes_view_class_init (BingoShapesViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bingo_shapes_view_set_property;
  g_object_class_install_property (object_class, PROP_KIND,
                                   g_param_spec_uint ("kind", NULL, NULL, 0, BINGO_N_PATTERNS - 1,
                                                      0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_DRAWING,
                                   g_param_spec_uint ("drawing", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_ROTATIONS,
      g_param_spec_boolean ("rotations", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_LABEL,
      g_param_spec_string ("label", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bingo_shapes_view_init (BingoShapesView *self)
{
  self->pattern = bingo_pattern_default ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
