/* SPDX-License-Identifier: MIT */

#include "mills-gui.h"

const MillsState *
get_state (void)
{
  return gui_state ();
}

void
click_points (const char *names)
{
  for (gsize i = 0; i < strlen (names); i += 3)
    gui_click_target (test_point (names + i), GDK_BUTTON_PRIMARY);
}

void
paste (const char *text)
{
  const MillsState *before = get_state ();

  gui_paste (text);
  gui_wait_until (get_state () != before);
}

gboolean
is_current_move (GtkWidget *widget, gconstpointer data)
{
  return gtk_widget_has_css_class (widget, "current");
}

gboolean
shows_current_move (void)
{
  GtkWidget *list = gui_find ("moves");
  GtkWidget *move = gui_search_below (list, is_current_move, NULL);
  graphene_rect_t bounds;

  return move != NULL && gtk_widget_compute_bounds (move, list, &bounds) &&
         bounds.size.height > 0 && bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (list);
}

const MillsState *
get_board_state (void)
{
  return (const MillsState *) tsr_board_get_scene (gui_board ())->state;
}

/* Of two men, it takes first one that is free. */
void
click_move (MillsMove move)
{
  if (move.from != MILLS_NO_POINT)
    gui_click_target (move.from, GDK_BUTTON_PRIMARY);
  gui_click_target (move.to, GDK_BUTTON_PRIMARY);
  while (move.removed != 0)
    {
      const guint point = g_bit_nth_lsf (
          move.removed & mills_state_get_targets (get_board_state (), MILLS_NO_POINT), -1);

      g_assert_cmpuint (point, <, MILLS_N_POINTS);
      gui_click_target (point, GDK_BUTTON_PRIMARY);
      move.removed &= ~MILLS_BIT (point % MILLS_N_POINTS);
    }
}
