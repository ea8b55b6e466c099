/* SPDX-License-Identifier: MIT */

/* Every mode of every tab, in the language that TESSERA_TEST_LANGUAGE names. */

#include "app/widgets/tsr-mode-switcher.h"
#include "core/tsr-format.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"

static gboolean
is_mode_switcher (GtkWidget *widget, gconstpointer data)
{
  return TSR_IS_MODE_SWITCHER (widget);
}

static gboolean
is_clipped (GtkWidget *widget, gconstpointer data)
{
  GtkWidget *sidebar = gui_find ("sidebar");
  graphene_rect_t bounds;

  /* A label that is held to a few lines, as the engine's line is, means to leave the rest out. */
  if (!GTK_IS_LABEL (widget) || gtk_label_get_lines (GTK_LABEL (widget)) > 1 ||
      !gtk_widget_is_ancestor (widget, sidebar) ||
      !gtk_widget_compute_bounds (widget, sidebar, &bounds))
    return FALSE;
  return pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))) ||
         bounds.origin.x < 0 ||
         bounds.origin.x + bounds.size.width > (float) gtk_widget_get_width (sidebar);
}

static void
visit (const char *mode)
{
  g_autofree char *name = g_strjoin ("-", g_getenv ("LANGUAGE"),
                                     tsr_document_get_puzzle (gui_document ())->id, mode, NULL);
  TsrRunner *runner = tsr_document_get_runner (gui_document ());
  GtkWidget *clipped;

  gui_wait_until (!tsr_runner_is_running (runner) || tsr_runner_get_result (runner) != NULL);
  gui_settle ();
  gui_screenshot (name);
  clipped = gui_search (is_clipped, NULL);
  if (clipped != NULL)
    g_test_fail_printf ("“%s” is cut short in %s", gtk_label_get_text (GTK_LABEL (clipped)), name);
}

static void
test_modes (void)
{
  GtkWidget *switcher = gui_search (is_mode_switcher, NULL);

  for (GtkWidget *button = gtk_widget_get_first_child (switcher); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      gui_click_widget (button);
      visit (gtk_widget_get_name (button));
    }
}

static void
test_solved_grid (void)
{
  gui_click ("solve_button");
  g_assert_nonnull (gui_result ());
  gui_wait_until (tsr_runner_count_workers () == 0);
  visit ("solved");
}

static void
test_only_the_chrome_mirrors (void)
{
  GtkWidget *window = GTK_WIDGET (gui_window ());
  graphene_rect_t board, panel;

  g_assert_cmpint (tsr_language_is_right_to_left (), ==, g_str_equal (g_getenv ("LANGUAGE"), "ar"));
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (gui_board ()), window, &board));
  g_assert_true (gtk_widget_compute_bounds (gui_find ("sidebar"), window, &panel));
  g_assert_cmpint (panel.origin.x < board.origin.x, ==, tsr_language_is_right_to_left ());

  gui_paste ("000\n000\n000\n3");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_press ("Right 7");
  gui_wait_for_text ("070\n000\n000\n3");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    {
      g_autofree char *path = g_strconcat ("/tour/", (*puzzle)->id, NULL);

      gui_add_test (path, (*puzzle)->id, test_modes);
    }
  gui_add_test ("/tour/solved-grid", "partition", test_solved_grid);
  gui_add_test ("/tour/only-the-chrome-mirrors", "partition", test_only_the_chrome_mirrors);
  return g_test_run ();
}
