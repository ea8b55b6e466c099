/* SPDX-License-Identifier: MIT */

#include "mills-feature-key.h"

#include "app/board/tsr-board.h"
#include "puzzles/mills/figures/mills-figure.h"

#define KEY_SIZE 28

struct _MillsFeatureKey
{
  GtkDrawingArea parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsFeatureKey, mills_feature_key, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_FEATURE = 1,
};

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer feature)
{
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, tsr_board_get_palette ());

  mills_figure_draw_key (canvas, GPOINTER_TO_UINT (feature), (TsrRect){ 0, 0, width, height });
}

static void
mills_feature_key_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (object), draw_key,
                                  GUINT_TO_POINTER (g_value_get_uint (value)), NULL);
}

static void
mills_feature_key_class_init (MillsFeatureKeyClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = mills_feature_key_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_FEATURE,
                                   g_param_spec_uint ("feature", NULL, NULL, 0,
                                                      MILLS_N_FEATURES - 1, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mills_feature_key_init (MillsFeatureKey *self)
{
  g_object_set (self, "content-width", KEY_SIZE, "content-height", KEY_SIZE, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
