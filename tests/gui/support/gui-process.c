/* SPDX-License-Identifier: MIT */

#include "gui-process.h"

#include <X11/Xutil.h>

#define WAIT_LIMIT (120 * G_TIME_SPAN_SECOND)

static Window
find_window (Display *display)
{
  Window root, parent, found = None;
  Window *children;
  guint n_children;

  /* So that no window goes while it is looked at. */
  XGrabServer (display);
  XQueryTree (display, DefaultRootWindow (display), &root, &parent, &children, &n_children);
  for (guint i = 0; i < n_children; i++)
    {
      XWindowAttributes attributes;

      XGetWindowAttributes (display, children[i], &attributes);
      if (attributes.map_state == IsViewable && attributes.width >= 360)
        found = children[i];
    }
  XUngrabServer (display);
  XSync (display, False);
  XFree (children);
  return found;
}

/* Whether there is more than one colour across the middle of the board. */
static gboolean
is_drawn (Display *display, Window window)
{
  XImage *row = XGetImage (display, window, 20, 340, 600, 1, AllPlanes, ZPixmap);
  gboolean differs = FALSE;

  for (int x = 1; x < row->width; x++)
    differs |= XGetPixel (row, x, 0) != XGetPixel (row, 0, 0);
  XDestroyImage (row);
  return differs;
}

static void
pause_within_limit (gint64 start)
{
  g_assert_cmpint (g_get_monotonic_time () - start, <, WAIT_LIMIT);
  g_usleep (2000);
}

GuiProcess
gui_process_start (const char *state_home)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  const gint64 start = g_get_monotonic_time ();
  GuiProcess self = { .xdo = xdo_new (NULL) };

  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", state_home, TRUE);
  self.process = g_subprocess_launcher_spawn (launcher, NULL, TEST_BUILD_DIR "/src/tessera", NULL);
  g_assert_nonnull (self.process);
  while ((self.window = find_window (self.xdo->xdpy)) == None ||
         !is_drawn (self.xdo->xdpy, self.window))
    pause_within_limit (start);
  xdo_focus_window (self.xdo, self.window);
  return self;
}

void
gui_process_press (GuiProcess *self, const char *keys)
{
  xdo_send_keysequence_window (self->xdo, CURRENTWINDOW, keys, 0);
  XSync (self->xdo->xdpy, False);
}

gboolean
gui_process_end (GuiProcess *self, int signal_number)
{
  g_autoptr (GSubprocess) process = g_steal_pointer (&self->process);
  const gint64 start = g_get_monotonic_time ();

  /* Directly, as g_subprocess_send_signal() goes by way of another thread. */
  g_assert_nonnull (g_subprocess_get_identifier (process));
  kill ((pid_t) g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10), signal_number);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  while (find_window (self->xdo->xdpy) != None)
    pause_within_limit (start);
  g_clear_pointer (&self->xdo, xdo_free);
  return g_subprocess_get_successful (process);
}
