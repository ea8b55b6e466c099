/* SPDX-License-Identifier: MIT */

#include <adwaita.h>
#include <glib/gi18n.h>

#include "tsr-board-private.h"
#include "tsr-texture.h"

/* Below this scale, the text of a figure is too small to read. */
#define LEGIBLE_SCALE 0.36

G_DEFINE_FINAL_TYPE (TsrBoard, tsr_board, GTK_TYPE_WIDGET)

enum
{
  PROP_ZOOMABLE = 1,
};

static GParamSpec *zoomable_property;

static const TsrPalette *
get_palette (void)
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

static void
fit_figure (TsrBoard *self)
{
  const TsrSize size = { gtk_widget_get_width (GTK_WIDGET (self)),
                         gtk_widget_get_height (GTK_WIDGET (self)) };
  gboolean zoomable;

  g_clear_object (&self->picture);
  if (self->figure == NULL)
    return;
  tsr_viewport_fit (&self->viewport, self->figure, &self->scene, size);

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
  const int density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const double scale = tsr_viewport_get_scale (&self->viewport);

  cairo_scale (canvas->cr, density, density);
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
  const TsrPalette *palette = get_palette ();
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int density = gtk_widget_get_scale_factor (widget);
  const gboolean has_focus =
      (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  const guint n_targets = tsr_board_count_targets (self);

  if (self->figure == NULL || width == 0 || height == 0)
    return;
  if (self->picture == NULL)
    self->picture =
        tsr_texture_draw (width * density, height * density, palette, draw_figure, self);
  gtk_snapshot_append_texture (snapshot, self->picture,
                               &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));

  if (self->hovered < n_targets && self->press != TSR_PRESS_DRAG)
    snapshot_ring (self, snapshot, self->hovered, 1, 2, tsr_color_fade (palette->accent, 0.45));
  if (self->cursor < n_targets && (self->cursor_pinned || (has_focus && self->keyboard_used)))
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

void
tsr_board_show (TsrBoard *self, const TsrFigure *figure, const TsrScene *scene)
{
  self->figure = figure;
  tsr_scene_set (&self->scene, scene);
  if (self->cursor >= tsr_board_count_targets (self))
    self->cursor = 0;
  tsr_board_redraw (self);
  tsr_board_update_spots (self);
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

guint
tsr_board_get_cursor (TsrBoard *self)
{
  return self->cursor;
}

void
tsr_board_set_cursor (TsrBoard *self, guint target)
{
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
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "cursor-moved", target);
}

void
tsr_board_set_cursor_pinned (TsrBoard *self, gboolean pinned)
{
  self->cursor_pinned = pinned;
  gtk_widget_queue_draw (GTK_WIDGET (self));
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
tsr_board_dispose (GObject *object)
{
  TsrBoard *self = TSR_BOARD (object);

  self->figure = NULL;
  tsr_scene_set (&self->scene, NULL);
  g_clear_pointer (&self->spots, g_ptr_array_unref);
  g_clear_object (&self->picture);
  g_clear_handle_id (&self->zoomable_source, g_source_remove);

  G_OBJECT_CLASS (tsr_board_parent_class)->dispose (object);
}

static void
add_signal (const char *name, GType return_type, GType first, GType second)
{
  g_signal_new (name, TSR_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0,
                return_type == G_TYPE_BOOLEAN ? g_signal_accumulator_true_handled : NULL, NULL,
                NULL, return_type, second == G_TYPE_NONE ? 1 : 2, first, second);
}

static void
tsr_board_class_init (TsrBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tsr_board_get_property;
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

  add_signal ("clicked", G_TYPE_BOOLEAN, G_TYPE_POINTER, G_TYPE_NONE);
  add_signal ("dragged", G_TYPE_BOOLEAN, G_TYPE_POINTER, G_TYPE_NONE);
  add_signal ("key-pressed", G_TYPE_BOOLEAN, G_TYPE_UINT, G_TYPE_UINT);
  add_signal ("character-typed", G_TYPE_BOOLEAN, G_TYPE_UINT, G_TYPE_UINT);
  add_signal ("target-activated", G_TYPE_NONE, G_TYPE_UINT, G_TYPE_NONE);
  add_signal ("target-erased", G_TYPE_NONE, G_TYPE_UINT, G_TYPE_NONE);
  add_signal ("cursor-moved", G_TYPE_NONE, G_TYPE_UINT, G_TYPE_NONE);
}

static void
tsr_board_init (TsrBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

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
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (tsr_board_redraw), NULL);
}
