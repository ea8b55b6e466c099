/* SPDX-License-Identifier: MIT */

#include "bingo-replay-slider.h"

struct _BingoReplaySlider
{
  GtkScale parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoReplaySlider, bingo_replay_slider, GTK_TYPE_SCALE)

enum
{
  PROP_MARK = 1,
};

static void
bingo_replay_slider_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_scale_clear_marks (GTK_SCALE (object));
  if (g_value_get_uint (value) != 0)
    gtk_scale_add_mark (GTK_SCALE (object), g_value_get_uint (value), GTK_POS_BOTTOM, NULL);
}

static void
bingo_replay_slider_class_init (BingoReplaySliderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bingo_replay_slider_set_property;
  g_object_class_install_property (object_class, PROP_MARK,
                                   g_param_spec_uint ("mark", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
bingo_replay_slider_init (BingoReplaySlider *self)
{
  /* It runs the way that the calls on the board do. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
