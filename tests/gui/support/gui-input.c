/* SPDX-License-Identifier: MIT */

/* The pointer and the keyboard, through the X server's test extension. */

#include <gdk/x11/gdkx.h>
#include <math.h>

#include "app/window/tsr-window.h"
#include "gui-private.h"

#define WHEEL_UP 4
#define WHEEL_DOWN 5

Window
gui_get_xid (GtkNative *native)
{
  /* GTK deprecates all of X11, which is the only display that a test can send events to. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static gboolean
is_viewable (GtkNative *native)
{
  XWindowAttributes attributes;

  gdk_display_sync (gdk_display_get_default ());
  return XGetWindowAttributes (gui_xdo ()->xdpy, gui_get_xid (native), &attributes) &&
         attributes.map_state == IsViewable;
}

void
gui_focus_top_window (void)
{
  GtkWindow *top = gui_top_window ();

  /* An open popover holds the keyboard itself. */
  if (top == NULL || gtk_window_is_active (top))
    return;
  gui_wait_until (is_viewable (GTK_NATIVE (top)));
  xdo_focus_window (gui_xdo (), gui_get_xid (GTK_NATIVE (top)));
  gui_settle ();
}

static void
move_pointer (GtkWidget *widget, TsrPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  Display *display = gui_xdo ()->xdpy;
  graphene_point_t in_native;
  double shift_x, shift_y;
  Window child;
  int x, y;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) point.x, (float) point.y),
                                           &in_native));
  gtk_native_get_surface_transform (native, &shift_x, &shift_y);
  gui_wait_until (is_viewable (native));
  /* With no window manager, a newer GTK puts a right-to-left window off the left of the screen. */
  if (GTK_IS_WINDOW (native) && gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    XMoveWindow (display, gui_get_xid (native), 0, 0);
  XTranslateCoordinates (display, gui_get_xid (native), DefaultRootWindow (display),
                         (int) round (in_native.x + shift_x), (int) round (in_native.y + shift_y),
                         &x, &y, &child);
  xdo_move_mouse (gui_xdo (), x, y, 0);
}

static TsrPoint
get_center (GtkWidget *widget)
{
  return (TsrPoint){ gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };
}

static void
press_and_release (guint button)
{
  xdo_mouse_down (gui_xdo (), CURRENTWINDOW, (int) button);
  xdo_mouse_up (gui_xdo (), CURRENTWINDOW, (int) button);
  gui_settle ();
}

void
gui_scroll_to (GtkWidget *widget)
{
  for (GtkWidget *parent = widget;
       !GTK_IS_NATIVE (parent) && (parent = gtk_widget_get_parent (parent)) != NULL;)
    {
      graphene_rect_t bounds;
      GtkAdjustment *adjustment;
      double middle;

      if (!GTK_IS_SCROLLED_WINDOW (parent) || !gtk_widget_compute_bounds (widget, parent, &bounds))
        continue;
      middle = bounds.origin.y + bounds.size.height / 2;
      if (middle > 12 && middle < gtk_widget_get_height (parent) - 12)
        continue;
      adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (parent));
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + middle -
                                                get_center (parent).y);
      gui_settle ();
    }
}

void
gui_click_widget (GtkWidget *widget)
{
  g_autoptr (GtkWidget) alive = g_object_ref (widget);

  gui_focus_top_window ();
  gui_settle ();
  gui_wait_until (gtk_widget_get_width (alive) > 0);
  gui_scroll_to (widget);
  move_pointer (widget, get_center (widget));
  press_and_release (GDK_BUTTON_PRIMARY);
}

void
gui_click (const char *id)
{
  gui_click_widget (gui_find (id));
}

void
gui_click_text (const char *text)
{
  gui_click_widget (gui_find_text (text));
}

void
gui_choose (const char *id, const char *text)
{
  gui_click (id);
  gui_click_text (text);
}

static void
move_on_board (TsrPoint point)
{
  move_pointer (GTK_WIDGET (gui_board ()), tsr_board_to_widget (gui_board (), point));
}

static TsrPoint
locate_target (guint target)
{
  const TsrFigure *figure = tsr_board_get_figure (gui_board ());
  const TsrScene *scene = tsr_board_get_scene (gui_board ());

  g_assert_cmpuint (target, <, tsr_figure_count_targets (figure, scene));
  return tsr_rect_center (figure->locate_target (scene, target));
}

void
gui_click_point (TsrPoint point, guint button)
{
  gui_focus_top_window ();
  move_on_board (point);
  press_and_release (button);
}

void
gui_click_target (guint target, guint button)
{
  gui_click_point (locate_target (target), button);
}

void
gui_drag_points (const TsrPoint *points, guint n_points)
{
  gui_focus_top_window ();
  for (guint i = 0; i < n_points; i++)
    {
      move_on_board (points[i]);
      if (i == 0)
        xdo_mouse_down (gui_xdo (), CURRENTWINDOW, GDK_BUTTON_PRIMARY);
      /* A frame that was already due does not deliver the motion, and GDK would drop it for the
       * next one. */
      gui_settle ();
      gui_settle ();
    }
  xdo_mouse_up (gui_xdo (), CURRENTWINDOW, GDK_BUTTON_PRIMARY);
  gui_settle ();
}

void
gui_drag_targets (const guint *targets, guint n_targets)
{
  g_autofree TsrPoint *points = g_new (TsrPoint, n_targets);

  for (guint i = 0; i < n_targets; i++)
    points[i] = locate_target (targets[i]);
  gui_drag_points (points, n_targets);
}

static void
wiggle_over (GtkWidget *widget, guint step)
{
  move_pointer (widget,
                (TsrPoint){ get_center (widget).x + 5 * (step % 8), get_center (widget).y });
  gui_settle ();
}

static gboolean
accepts_the_drop (GtkWidget *widget, gconstpointer data)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;
}

void
gui_drag_widget (GtkDragSource *source, GtkWidget *to)
{
  GtkWidget *from = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source));
  const gint64 start = g_get_monotonic_time ();
  guint step = 0;

  wiggle_over (from, step++);
  xdo_mouse_down (gui_xdo (), CURRENTWINDOW, GDK_BUTTON_PRIMARY);
  for (; gtk_drag_source_get_drag (source) == NULL; gui_wait_step (start, "the drag to begin"))
    wiggle_over (from, step++);
  for (; gui_search (accepts_the_drop, NULL) == NULL ||
         gdk_drag_get_selected_action (gtk_drag_source_get_drag (source)) == 0;
       gui_wait_step (start, "the drop to be accepted"))
    wiggle_over (to, step++);
  xdo_mouse_up (gui_xdo (), CURRENTWINDOW, GDK_BUTTON_PRIMARY);
  gui_settle ();
}

void
gui_hold (GtkWidget *widget)
{
  gui_focus_top_window ();
  wiggle_over (widget, 0);
  xdo_mouse_down (gui_xdo (), CURRENTWINDOW, GDK_BUTTON_PRIMARY);
  gui_hover (widget);
}

/* A window that takes no drops, since GDK warns of one on the bare root window. */
static void
wiggle_elsewhere (guint step)
{
  static Window other;
  Display *display = gui_xdo ()->xdpy;

  if (other == None)
    {
      other =
          XCreateSimpleWindow (display, DefaultRootWindow (display), 1400, 1000, 200, 200, 0, 0, 0);
      XMapWindow (display, other);
    }
  xdo_move_mouse (gui_xdo (), 1500 + (int) step, 1100, 0);
  gui_settle ();
}

void
gui_hover (GtkWidget *widget)
{
  /* The two ends of a drag answer each other only as the pointer moves. */
  for (guint step = 0; step < 8; step++)
    if (widget != NULL)
      wiggle_over (widget, step);
    else
      wiggle_elsewhere (step);
}

void
gui_release (void)
{
  xdo_mouse_up (gui_xdo (), CURRENTWINDOW, GDK_BUTTON_PRIMARY);
  gui_settle ();
}

void
gui_scroll (GtkWidget *widget, int steps, gboolean with_control)
{
  gui_focus_top_window ();
  move_pointer (widget, get_center (widget));
  gui_settle ();
  if (with_control)
    xdo_send_keysequence_window_down (gui_xdo (), CURRENTWINDOW, "ctrl", 0);
  for (int i = 0; i < ABS (steps); i++)
    press_and_release (steps < 0 ? WHEEL_UP : WHEEL_DOWN);
  if (with_control)
    xdo_send_keysequence_window_up (gui_xdo (), CURRENTWINDOW, "ctrl", 0);
  gui_settle ();
}

void
gui_press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    {
      gui_focus_top_window ();
      g_assert_cmpint (xdo_send_keysequence_window (gui_xdo (), CURRENTWINDOW, names[i], 0), ==,
                       XDO_SUCCESS);
      gui_settle ();
    }
}

/* xdo maps a key for a character that has none, but unmaps it before a client in the same thread
 * can look it up. */
static void
type_unmapped (gunichar character)
{
  Display *display = gui_xdo ()->xdpy;
  KeySym symbols[2] = { gdk_unicode_to_keyval (character), gdk_unicode_to_keyval (character) };
  int first_code, last_code;
  char code[16];

  XDisplayKeycodes (display, &first_code, &last_code);
  XChangeKeyboardMapping (display, last_code, 2, symbols, 1);
  gui_settle ();
  g_snprintf (code, sizeof code, "%d", last_code);
  gui_press (code);
}

void
gui_type (const char *text)
{
  gui_focus_top_window ();
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      if ((guchar) *next >= 0x80)
        type_unmapped (g_utf8_get_char (next));
      else if (*next == '\n')
        gui_press ("Return");
      else
        xdo_enter_text_window (gui_xdo (), CURRENTWINDOW, (char[]){ *next, '\0' }, 0);
      gui_settle ();
    }
}

static gboolean
is_text (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget);
}

void
gui_type_over (const char *id, const char *text)
{
  GtkWidget *widget = gui_find (id);
  GtkWidget *field = gui_search_below (widget, is_text, NULL);

  gui_click_widget (field != NULL ? field : widget);
  gui_press (*text != '\0' ? "ctrl+a" : "ctrl+a BackSpace");
  gui_type (text);
}

void
gui_fill (const char *id, const char *text)
{
  gui_type_over (id, text);
  gui_press ("Return");
}

void
gui_paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (gui_window ())), text);
  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  gui_press ("ctrl+v");
  gui_wait_until (!tsr_window_is_reading (TSR_WINDOW (gui_window ())));
  gui_settle ();
}

void
gui_open (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
  gui_wait_until (!tsr_window_is_reading (TSR_WINDOW (gui_window ())));
  gui_settle ();
}

void
gui_resize_window (GtkWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  int minimum;

  /* The frame that GTK draws in place of a shadow is extra. */
  width += gdk_surface_get_width (surface) - gtk_widget_get_width (GTK_WIDGET (window));
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                      NULL);
  xdo_set_window_size (gui_xdo (), gui_get_xid (GTK_NATIVE (window)), MAX (width, minimum), height,
                       0);
  gui_wait_until (gdk_surface_get_height (surface) == height &&
                  gdk_surface_get_width (surface) == MAX (width, minimum));
  /* The switcher moves to the bottom a frame later. */
  for (guint i = 0; i < 3; i++)
    gui_settle ();
}

void
gui_resize (int width, int height)
{
  gui_resize_window (gui_window (), width, height);
}

void
gui_answer (const char *text)
{
  g_autoptr (GtkWidget) question = NULL;

  gui_wait_until (gui_is_asking ());
  question = g_object_ref (gui_dialog ());
  gui_click_text (text);
  gui_wait_until (!gtk_widget_get_mapped (question));
}
