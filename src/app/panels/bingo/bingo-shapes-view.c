/* SPDX-License-Identifier: MIT */

#include "bingo-shapes-view.h"

#include "app/board/tsr-board.h"
#include "puzzles/bingo/figures/bingo-paint.h"
#include "puzzles/bingo/view-models/bingo-model.h"

struct _BingoShapesView
{
  GtkDrawingArea parent_instance;

  BingoFormat grid; /* without its words */
  BingoPattern pattern;
};

G_DEFINE_FINAL_TYPE (BingoShapesView, bingo_shapes_view, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_MODEL = 1,
};

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, tsr_board_get_palette ());

  bingo_paint_shapes (canvas, (TsrRect){ 0, 0, width, height }, &BINGO_SHAPES_VIEW (area)->grid,
                      &BINGO_SHAPES_VIEW (area)->pattern);
}

static void
on_model_changed (BingoShapesView *self, GParamSpec *pspec, TsrModel *model)
{
  const BingoState *state = bingo_model_get_state (model);
  guint n_shapes;

  self->grid = state->format;
  self->grid.words = NULL;
  self->pattern = *bingo_state_get_shown_pattern (state);
  n_shapes = bingo_pattern_get_shapes (&self->grid, &self->pattern).n_masks;
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), n_shapes > 12  ? 156
                                                                : n_shapes > 3 ? 64
                                                                               : 48);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tsr_bindable_get_string (model, "count"), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
bingo_shapes_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_signal_connect_object (g_value_get_object (value), "notify", G_CALLBACK (on_model_changed),
                           object, G_CONNECT_SWAPPED);
  on_model_changed (BINGO_SHAPES_VIEW (object), NULL, g_value_get_object (value));
}

static void
bingo_shapes_view_class_init (BingoShapesViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bingo_shapes_view_set_property;
  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, TSR_TYPE_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bingo_shapes_view_init (BingoShapesView *self)
{

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
