/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "core/io/tsr-text.h"
#include "tsr-board-private.h"

#define DRAG_THRESHOLD 6.0
#define WHEEL_STEP 60.0
#define WHEEL_ZOOM 1.25

static guint
pick (TsrBoard *self, TsrPoint point)
{
  return tsr_board_count_targets (self) > 0 ? tsr_figure_pick (self->figure, &self->scene, point)
                                            : TSR_NO_TARGET;
}

static gboolean
send (TsrBoard *self, const TsrEvent *event)
{
  return self->model != NULL && tsr_model_handle (self->model, event);
}

static gboolean
send_drag (TsrBoard *self, TsrEventKind kind, TsrPoint point)
{
  /* The board can change under a drag, by undo for one. */
  const guint start_target =
      self->start_target < tsr_board_count_targets (self) ? self->start_target : TSR_NO_TARGET;

  return send (self, &(TsrEvent){ kind, pick (self, point), point, .start = self->start,
                                  .start_target = start_target });
}

void
tsr_board_use_target (TsrBoard *self, guint target, TsrEventKind kind)
{
  if (target < tsr_board_count_targets (self))
    send (self, &(TsrEvent){ kind, target });
}

static void
cancel_press (TsrBoard *self)
{
  const gboolean was_dragging = self->press == TSR_PRESS_DRAG;

  self->press = TSR_PRESS_NONE;
  if (was_dragging)
    send_drag (self, TSR_EVENT_DRAG_CANCEL, self->start);
}

static void
on_drag_begin (TsrBoard *self, double x, double y, GtkGestureSingle *gesture)
{
  if (self->figure == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (TsrPoint){ x, y };
  self->start = tsr_viewport_to_figure (&self->viewport, self->pointer);
  self->start_target = pick (self, self->start);
  self->press = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_MIDDLE
                    ? TSR_PRESS_PAN
                    : TSR_PRESS_CLICK;
  self->keyboard_used = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (TsrBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const gboolean is_primary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) <= GDK_BUTTON_PRIMARY;
  TsrPoint now;

  gtk_gesture_drag_get_start_point (gesture, &now.x, &now.y);
  now = (TsrPoint){ now.x + dx, now.y + dy };

  if (self->press == TSR_PRESS_CLICK && hypot (dx, dy) > DRAG_THRESHOLD)
    {
      if (is_primary && send_drag (self, TSR_EVENT_DRAG_BEGIN, self->start))
        self->press = TSR_PRESS_DRAG;
      else if (self->viewport.zoom > 1)
        self->press = TSR_PRESS_PAN;
      /* With nothing to drag or pan, an unsteady click still counts while it stays on its target.
       */
      else if (pick (self, tsr_viewport_to_figure (&self->viewport, now)) != self->start_target)
        self->press = TSR_PRESS_NONE;
    }

  if (self->press == TSR_PRESS_DRAG)
    send_drag (self, TSR_EVENT_DRAG_MOVE, tsr_viewport_to_figure (&self->viewport, now));
  else if (self->press == TSR_PRESS_PAN)
    {
      tsr_viewport_pan (&self->viewport, now.x - self->pointer.x, now.y - self->pointer.y);
      tsr_board_redraw (self);
    }
  self->pointer = now;
}

static void
on_drag_end (TsrBoard *self, double dx, double dy, GtkGestureSingle *gesture)
{
  const TsrPress press = self->press;

  self->press = TSR_PRESS_NONE;
  if (press == TSR_PRESS_DRAG)
    send_drag (self, TSR_EVENT_DRAG_END, tsr_viewport_to_figure (&self->viewport, self->pointer));
  else if (press == TSR_PRESS_CLICK)
    {
      const TsrEvent click = { TSR_EVENT_CLICK, pick (self, self->start), self->start,
                               gtk_gesture_single_get_current_button (gesture) ==
                                   GDK_BUTTON_SECONDARY };

      tsr_model_set_cursor (self->model, click.target);
      if (!send (self, &click))
        tsr_board_use_target (self, click.target,
                              click.secondary ? TSR_EVENT_ERASE : TSR_EVENT_ACTIVATE);
    }
}

static void
set_hovered (TsrBoard *self, guint target)
{
  if (target == self->hovered)
    return;
  self->hovered = target;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (TsrBoard *self, double x, double y)
{
  if (self->figure == NULL || self->press != TSR_PRESS_NONE)
    return;
  self->pointer = (TsrPoint){ x, y };
  set_hovered (self, pick (self, tsr_viewport_to_figure (&self->viewport, self->pointer)));
}

static void
on_leave (TsrBoard *self)
{
  set_hovered (self, TSR_NO_TARGET);
}

static gboolean
on_scroll (TsrBoard *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  const double step =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;

  if (self->figure == NULL)
    return GDK_EVENT_PROPAGATE;
  if (modifiers & GDK_CONTROL_MASK)
    tsr_viewport_zoom (&self->viewport, pow (WHEEL_ZOOM, -dy * step / WHEEL_STEP), self->pointer);
  else if (self->viewport.zoom <= 1)
    return GDK_EVENT_PROPAGATE;
  else if (modifiers & GDK_SHIFT_MASK)
    tsr_viewport_pan (&self->viewport, -dy * step, -dx * step);
  else
    tsr_viewport_pan (&self->viewport, -dx * step, -dy * step);
  self->hovered = TSR_NO_TARGET;
  tsr_board_redraw (self);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (TsrBoard *self)
{
  self->pinch_scale = 1;
  cancel_press (self);
}

static void
on_pinch (TsrBoard *self, double scale, GtkGesture *gesture)
{
  TsrPoint center = self->pointer;

  if (self->figure == NULL || scale <= 0)
    return;
  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  tsr_viewport_zoom (&self->viewport, scale / self->pinch_scale, center);
  self->pinch_scale = scale;
  tsr_board_redraw (self);
}

static TsrKey
name_key (guint keyval)
{
  static const guint keyvals[][2] = {
    [TSR_KEY_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [TSR_KEY_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [TSR_KEY_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [TSR_KEY_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [TSR_KEY_HOME] = { GDK_KEY_Home, GDK_KEY_KP_Home },
    [TSR_KEY_END] = { GDK_KEY_End, GDK_KEY_KP_End },
    [TSR_KEY_PAGE_UP] = { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up },
    [TSR_KEY_PAGE_DOWN] = { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
    [TSR_KEY_SPACE] = { GDK_KEY_space, GDK_KEY_KP_Space },
    [TSR_KEY_ENTER] = { GDK_KEY_Return, GDK_KEY_KP_Enter },
    [TSR_KEY_BACKSPACE] = { GDK_KEY_BackSpace, GDK_KEY_BackSpace },
    [TSR_KEY_DELETE] = { GDK_KEY_Delete, GDK_KEY_KP_Delete },
    [TSR_KEY_ESCAPE] = { GDK_KEY_Escape, GDK_KEY_Escape },
  };

  for (guint key = 0; key < G_N_ELEMENTS (keyvals); key++)
    if (keyval == keyvals[key][0] || keyval == keyvals[key][1])
      return key;
  return TSR_KEY_NONE;
}

static gboolean
handle_plain_key (TsrBoard *self, const TsrEvent *event)
{
  int dx, dy;

  if (tsr_event_get_arrow (event, &dx, &dy))
    tsr_model_set_cursor (
        self->model, tsr_figure_find_neighbor (self->figure, &self->scene, self->cursor, dx, dy));
  else if (event->key == TSR_KEY_HOME || event->key == TSR_KEY_END)
    tsr_model_set_cursor (self->model,
                          event->key == TSR_KEY_HOME ? 0 : tsr_board_count_targets (self) - 1);
  else if (event->key == TSR_KEY_SPACE || event->key == TSR_KEY_ENTER)
    tsr_board_use_target (self, self->cursor, TSR_EVENT_ACTIVATE);
  else if (event->key == TSR_KEY_DELETE || event->key == TSR_KEY_BACKSPACE)
    tsr_board_use_target (self, self->cursor, TSR_EVENT_ERASE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The Latin letter that the same key has in another of the user's layouts, or 0. */
static gunichar
find_latin_letter (TsrBoard *self, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n_entries = 0;

  gdk_display_map_keycode (gtk_widget_get_display (GTK_WIDGET (self)), keycode, &keys, &keyvals,
                           &n_entries);
  for (int i = 0; i < n_entries; i++)
    if (keys[i].level == 0 && keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return gdk_keyval_to_unicode (keyvals[i]);
  return 0;
}

static gboolean
send_character (TsrBoard *self, gunichar character)
{
  return g_unichar_isprint (character) &&
         send (self, &(TsrEvent){ TSR_EVENT_CHARACTER, self->cursor, .character = character });
}

static gboolean
on_key_pressed (TsrBoard *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  const GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  const gunichar character = tsr_text_fold_char (gdk_keyval_to_unicode (keyval));
  const TsrEvent event = { TSR_EVENT_KEY, self->cursor, .key = name_key (keyval),
                           .shift = (modifiers & GDK_SHIFT_MASK) != 0,
                           .control = (modifiers & GDK_CONTROL_MASK) != 0 };

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;
  if (self->press != TSR_PRESS_NONE)
    {
      cancel_press (self);
      if (keyval == GDK_KEY_Escape)
        return GDK_EVENT_STOP;
    }
  self->keyboard_used = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if ((modifiers & ~(GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (event.key != TSR_KEY_NONE && send (self, &event))
    return GDK_EVENT_STOP;
  if (event.control || tsr_board_count_targets (self) == 0)
    return GDK_EVENT_PROPAGATE;
  return send_character (self, character) ||
         (event.key == TSR_KEY_NONE && (character == 0 || character > 0x7f) &&
          send_character (self, find_latin_letter (self, keycode))) ||
         handle_plain_key (self, &event);
}

void
tsr_board_init_input (TsrBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *const controllers[] = { GTK_EVENT_CONTROLLER (drag),
                                              GTK_EVENT_CONTROLLER (pinch), motion, scroll, keys };

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_press), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}
