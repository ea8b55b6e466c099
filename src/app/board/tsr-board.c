/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "app/compat/tsr-widget-compat.h"
#include "core/tsr-i18n.h"
#include "tsr-board-private.h"
#include "tsr-texture.h"

/* Below this scale, the text of a figure is too small to read. */
#define LEGIBLE_SCALE 0.36
/* Any larger, and the text of a figure outgrows its cells. */
#define MAX_TEXT_GROWTH 1.25

G_DEFINE_FINAL_TYPE (TsrBoard, tsr_board, GTK_TYPE_WIDGET)

enum
{
  PROP_ZOOMABLE = 1,
  PROP_MODEL,
};

static GParamSpec *zoomable_property;

const TsrPalette *
tsr_board_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return tsr_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style));
}

guint
tsr_board_count_targets (TsrBoard *self)
{
  return self->figure != NULL ? tsr_figure_count_targets (self->figure, &self->scene) : 0;
}

static gboolean
notify_zoomable (gpointer data)
{
  TsrBoard *self = data;

  self->zoomable_source = 0;
  g_object_notify_by_pspec (G_OBJECT (self), zoomable_property);
  return G_SOURCE_REMOVE;
}

/* How much larger than usual the user has made text. */
static double
get_text_scale (TsrBoard *self)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return MAX (dpi / (96.0 * 1024), 1);
}

static void
fit_figure (TsrBoard *self)
{
  const TsrSize size = { gtk_widget_get_width (GTK_WIDGET (self)),
                         gtk_widget_get_height (GTK_WIDGET (self)) };
  gboolean zoomable;

  g_clear_object (&self->picture);
  if (self->figure == NULL)
    return;
  tsr_viewport_fit (&self->viewport, self->figure, &self->scene, size, get_text_scale (self));

  /* Later, because this can run during layout, when no widget may appear. */
  zoomable =
      size.width > 0 && (self->viewport.zoom > 1 || self->viewport.fit_scale < LEGIBLE_SCALE);
  if (zoomable != self->zoomable && self->zoomable_source == 0)
    self->zoomable_source = g_idle_add (notify_zoomable, self);
  self->zoomable = zoomable;
}

void
tsr_board_redraw (TsrBoard *self)
{
  fit_figure (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_figure (TsrCanvas *canvas, gpointer data)
{
  TsrBoard *self = data;
  const double scale = tsr_viewport_get_scale (&self->viewport);

  canvas->text_scale = MIN (get_text_scale (self), MAX_TEXT_GROWTH);
  cairo_scale (canvas->cr, self->density, self->density);
  cairo_translate (canvas->cr, self->viewport.origin.x, self->viewport.origin.y);
  cairo_scale (canvas->cr, scale, scale);
  self->figure->draw (&self->scene, canvas);
}

static void
snapshot_ring (
    TsrBoard *self, GtkSnapshot *snapshot, guint target, double inset, float width, TsrColor color)
{
  const TsrRect shown = tsr_viewport_rect_to_widget (
      &self->viewport, self->figure->locate_target (&self->scene, target));
  const double side = MIN (shown.width, shown.height);
  /* A ring around a tiny target still has to be found by eye. */
  const TsrRect rect = tsr_rect_inset (shown, inset - MAX (14 - side, 0) / 2);
  const GdkRGBA rgba = { (float) color.red, (float) color.green, (float) color.blue,
                         (float) color.alpha };
  const float radius = (float) (self->figure->round_targets ? MIN (rect.width, rect.height) / 2
                                                            : MAX (MIN (side / 8, 9) - inset, 0));
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline,
      &GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width, (float) rect.height),
      radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[4]){ width, width, width, width },
                              (GdkRGBA[4]){ rgba, rgba, rgba, rgba });
}

static void
tsr_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TsrBoard *self = TSR_BOARD (widget);
  const TsrPalette *palette = tsr_board_get_palette ();
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const double density = tsr_widget_get_density (widget);
  const gboolean has_focus =
      (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  const guint n_targets = tsr_board_count_targets (self);

  if (self->figure == NULL || width == 0 || height == 0)
    return;
  if (self->picture == NULL || density != self->density)
    {
      g_clear_object (&self->picture);
      self->density = density;
      self->picture = tsr_texture_draw ((int) ceil (width * density), (int) ceil (height * density),
                                        palette, draw_figure, self);
    }
  tsr_widget_snapshot_pixels (widget, snapshot, self->picture);

  if (self->hovered < n_targets && self->press != TSR_PRESS_DRAG)
    snapshot_ring (self, snapshot, self->hovered, 1, 2, tsr_color_fade (palette->accent, 0.45));
  if (self->cursor < n_targets &&
      (tsr_model_is_cursor_pinned (self->model) || (has_focus && self->keyboard_used)))
    {
      snapshot_ring (self, snapshot, self->cursor, 0, has_focus ? 3 : 2, palette->accent);
      if (has_focus)
        snapshot_ring (self, snapshot, self->cursor, 3, 1.5F, palette->surface);
    }
}

static void
tsr_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TsrBoard *self = TSR_BOARD (widget);

  if (width != self->viewport.widget.width || height != self->viewport.widget.height)
    fit_figure (self);
  tsr_board_allocate_spots (self);
}

static gboolean
tsr_board_grab_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *spot;

  /* A field commits its text when it loses the focus, and that edit can remove the spot. */
  if (root != NULL && gtk_widget_get_focus_child (widget) == NULL)
    gtk_root_set_focus (root, NULL);
  spot = tsr_board_get_cursor_spot (TSR_BOARD (widget));

  return spot != NULL ? gtk_widget_grab_focus (spot)
                      : GTK_WIDGET_CLASS (tsr_board_parent_class)->grab_focus (widget);
}

/* The whole board is one stop for the Tab key. */
static gboolean
tsr_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  TSR_BOARD (widget)->keyboard_used = TRUE;
  return tsr_board_grab_focus (widget);
}

static void
tsr_board_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if ((previous ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_queue_draw (widget);

  GTK_WIDGET_CLASS (tsr_board_parent_class)->state_flags_changed (widget, previous);
}

static void
tsr_board_unmap (GtkWidget *widget)
{
  g_clear_object (&TSR_BOARD (widget)->picture);

  GTK_WIDGET_CLASS (tsr_board_parent_class)->unmap (widget);
}

static void
on_scene_changed (TsrBoard *self)
{
  self->figure = tsr_model_get_figure (self->model);
  self->cursor = tsr_model_get_cursor (self->model);
  tsr_scene_set (&self->scene, tsr_model_get_scene (self->model));
  tsr_board_redraw (self);
  tsr_board_update_spots (self);
}

static void
on_cursor_moved (TsrBoard *self)
{
  const guint target = tsr_model_get_cursor (self->model);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (target >= tsr_board_count_targets (self))
    return;
  if (tsr_viewport_reveal (&self->viewport, self->figure->locate_target (&self->scene, target)))
    tsr_board_redraw (self);
  if (target == self->cursor)
    return;

  self->cursor = target;
  if (tsr_board_get_cursor_spot (self) == NULL)
    tsr_board_update_spots (self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
advance_animation (double progress, gpointer self)
{
  tsr_model_advance_animation (TSR_BOARD (self)->model, progress);
  tsr_board_redraw (self);
}

static void
on_animate (TsrBoard *self, guint milliseconds)
{
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->animation);
  if (milliseconds == 0)
    return;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
  advance_animation (0, self);
  adw_animation_play (self->animation);
}

void
tsr_board_set_model (TsrBoard *self, TsrModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "animate", G_CALLBACK (on_animate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "focus", G_CALLBACK (gtk_widget_grab_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "bell", G_CALLBACK (gtk_widget_error_bell), self,
                           G_CONNECT_SWAPPED);
  on_scene_changed (self);
}

const TsrFigure *
tsr_board_get_figure (TsrBoard *self)
{
  return self->figure;
}

const TsrScene *
tsr_board_get_scene (TsrBoard *self)
{
  return &self->scene;
}

void
tsr_board_zoom (TsrBoard *self, double factor)
{
  if (self->figure == NULL)
    return;
  tsr_viewport_zoom (
      &self->viewport, factor,
      (TsrPoint){ self->viewport.widget.width / 2, self->viewport.widget.height / 2 });
  tsr_board_redraw (self);
}

TsrPoint
tsr_board_to_widget (TsrBoard *self, TsrPoint point)
{
  return tsr_viewport_to_widget (&self->viewport, point);
}

static void
tsr_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ZOOMABLE)
    g_value_set_boolean (value, TSR_BOARD (object)->zoomable);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tsr_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_MODEL)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (g_value_get_object (value) != NULL)
    tsr_board_set_model (TSR_BOARD (object), g_value_get_object (value));
}

static void
tsr_board_dispose (GObject *object)
{
  TsrBoard *self = TSR_BOARD (object);

  g_clear_object (&self->animation);
  self->figure = NULL;
  tsr_scene_set (&self->scene, NULL);
  g_clear_pointer (&self->spots, g_ptr_array_unref);
  g_clear_object (&self->model);
  g_clear_object (&self->picture);
  g_clear_handle_id (&self->zoomable_source, g_source_remove);

  G_OBJECT_CLASS (tsr_board_parent_class)->dispose (object);
}

static void
tsr_board_class_init (TsrBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tsr_board_get_property;
  object_class->set_property = tsr_board_set_property;
  object_class->dispose = tsr_board_dispose;
  widget_class->snapshot = tsr_board_snapshot;
  widget_class->size_allocate = tsr_board_size_allocate;
  widget_class->focus = tsr_board_focus;
  widget_class->grab_focus = tsr_board_grab_focus;
  widget_class->state_flags_changed = tsr_board_state_flags_changed;
  widget_class->unmap = tsr_board_unmap;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  zoomable_property = g_param_spec_boolean ("zoomable", NULL, NULL, FALSE,
                                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_ZOOMABLE, zoomable_property);
  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, TSR_TYPE_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
tsr_board_init (TsrBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, 0,
                               adw_callback_animation_target_new (advance_animation, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  self->hovered = TSR_NO_TARGET;
  self->spots = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  tsr_board_init_input (self);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (tsr_board_redraw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (tsr_board_redraw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)), "notify::gtk-xft-dpi",
                           G_CALLBACK (tsr_board_redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (tsr_board_redraw), NULL);
}
