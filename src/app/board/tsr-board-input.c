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
emit_drag (TsrBoard *self, TsrDragPhase phase, TsrPoint point)
{
  TsrDrag drag = self->drag;
  gboolean handled = FALSE;

  drag.phase = phase;
  drag.point = point;
  drag.target = pick (self, point);
  /* The board can change under a drag, by undo for one. */
  if (drag.start_target >= tsr_board_count_targets (self))
    drag.start_target = TSR_NO_TARGET;
  g_signal_emit_by_name (self, "dragged", &drag, &handled);
  return handled;
}

static void
emit_on_target (TsrBoard *self, guint target, gboolean erase)
{
  if (target < tsr_board_count_targets (self))
    g_signal_emit_by_name (self, erase ? "target-erased" : "target-activated", target);
}

static void
cancel_press (TsrBoard *self)
{
  const gboolean was_dragging = self->press == TSR_PRESS_DRAG;

  self->press = TSR_PRESS_NONE;
  if (was_dragging)
    emit_drag (self, TSR_DRAG_CANCEL, self->drag.start);
}

static void
on_drag_begin (TsrBoard *self, double x, double y, GtkGestureSingle *gesture)
{
  if (self->figure == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (TsrPoint){ x, y };
  self->drag.start = tsr_viewport_to_figure (&self->viewport, self->pointer);
  self->drag.start_target = pick (self, self->drag.start);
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
      if (is_primary && emit_drag (self, TSR_DRAG_BEGIN, self->drag.start))
        self->press = TSR_PRESS_DRAG;
      else if (self->viewport.zoom > 1)
        self->press = TSR_PRESS_PAN;
      /* With nothing to drag or pan, an unsteady click still counts while it stays on its target.
       */
      else if (pick (self, tsr_viewport_to_figure (&self->viewport, now)) !=
               self->drag.start_target)
        self->press = TSR_PRESS_NONE;
    }

  if (self->press == TSR_PRESS_DRAG)
    emit_drag (self, TSR_DRAG_MOVE, tsr_viewport_to_figure (&self->viewport, now));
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
    emit_drag (self, TSR_DRAG_END, tsr_viewport_to_figure (&self->viewport, self->pointer));
  else if (press == TSR_PRESS_CLICK)
    {
      const TsrClick click = {
        .point = self->drag.start,
        .target = pick (self, self->drag.start),
        .secondary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY,
      };
      gboolean handled = FALSE;

      tsr_board_set_cursor (self, click.target);
      g_signal_emit_by_name (self, "clicked", &click, &handled);
      if (!handled)
        emit_on_target (self, click.target, click.secondary);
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

static gboolean
move_cursor (TsrBoard *self, int dx, int dy)
{
  tsr_board_set_cursor (
      self, tsr_figure_find_neighbor (self->figure, &self->scene, self->cursor, dx, dy));
  return GDK_EVENT_STOP;
}

static gboolean
handle_plain_key (TsrBoard *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return move_cursor (self, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return move_cursor (self, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return move_cursor (self, 0, -1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return move_cursor (self, 0, 1);
    case GDK_KEY_Home:
    case GDK_KEY_End:
      tsr_board_set_cursor (self, keyval == GDK_KEY_Home ? 0 : tsr_board_count_targets (self) - 1);
      return GDK_EVENT_STOP;
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      emit_on_target (self, self->cursor, FALSE);
      return GDK_EVENT_STOP;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
      emit_on_target (self, self->cursor, TRUE);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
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
  gboolean handled = FALSE;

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

  g_signal_emit_by_name (self, "key-pressed", keyval, modifiers, &handled);
  if (handled || (modifiers & ~GDK_SHIFT_MASK) != 0 || tsr_board_count_targets (self) == 0)
    return handled;
  if (g_unichar_isprint (character))
    g_signal_emit_by_name (self, "character-typed", self->cursor, character, &handled);
  return handled || handle_plain_key (self, keyval);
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
