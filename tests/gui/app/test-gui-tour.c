/* SPDX-License-Identifier: MIT */

/* Every mode of every tab and the main dialogs, wide and narrow, with usual and large text, in the
 * language that TESSERA_TEST_LANGUAGE names. */

#include "app/widgets/tsr-mode-switcher.h"
#include "core/tsr-format.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"

/* As GNOME's Large Text has it. */
#define LARGE_TEXT 1.25

static gboolean
is_mode_switcher (GtkWidget *widget, gconstpointer data)
{
  return TSR_IS_MODE_SWITCHER (widget);
}

static gboolean
is_clipped (GtkWidget *widget, GtkWidget *frame)
{
  graphene_rect_t bounds;

  /* A label that is held to a few lines, as the engine's line is, means to leave the rest out. */
  if (!GTK_IS_LABEL (widget) || gtk_label_get_lines (GTK_LABEL (widget)) > 1 ||
      !gtk_widget_compute_bounds (widget, frame, &bounds))
    return FALSE;
  return pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))) ||
         bounds.origin.x < 0 ||
         bounds.origin.x + bounds.size.width > (float) gtk_widget_get_width (frame);
}

static gboolean
lacks_glyph (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) &&
         pango_layout_get_unknown_glyphs_count (gtk_label_get_layout (GTK_LABEL (widget))) > 0;
}

typedef struct
{
  GtkWidget *frame; /* which labels must stay within */
  const char *name;
} Place;

/* Never matches, so that every fault is named. */
static gboolean
report_fault (GtkWidget *widget, gconstpointer data)
{
  const Place *place = data;
  const gboolean is_cut =
      gtk_widget_is_ancestor (widget, place->frame) && is_clipped (widget, place->frame);

  if (is_cut || lacks_glyph (widget))
    {
      g_test_message ("“%s” %s in %s", gtk_label_get_text (GTK_LABEL (widget)),
                      is_cut ? "is cut short" : "lacks a glyph", place->name);
      g_test_fail ();
    }
  return FALSE;
}

static void
check_labels (GtkWidget *frame, const char *name)
{
  gui_search (report_fault, &(Place){ frame, name });
}

static void
visit (const char *mode, gboolean is_plain)
{
  g_autofree char *name = g_strjoin ("-", g_getenv ("LANGUAGE"),
                                     tsr_document_get_puzzle (gui_document ())->id, mode, NULL);
  TsrRunner *runner = tsr_document_get_runner (gui_document ());
  gui_wait_until (!tsr_runner_is_running (runner) || tsr_runner_get_result (runner) != NULL);
  gui_settle ();
  if (is_plain)
    gui_screenshot (name);
  else
    gui_capture (name);
  check_labels (gui_find ("sidebar"), name);
}

static void
set_text_scale (double scale)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", (int) (scale * 96 * 1024), NULL);
  gui_settle ();
}

static void
test_modes (void)
{
  GtkWidget *switcher = gui_search (is_mode_switcher, NULL);
  const int width = gtk_widget_get_width (GTK_WIDGET (gui_window ()));

  for (guint round = 0; round < 4; round++)
    {
      const gboolean is_narrow = round == 1 || round == 2;
      const gboolean is_large = round >= 2;

      set_text_scale (is_large ? LARGE_TEXT : 1);
      if (round % 2 == 1)
        gui_resize (is_narrow ? 360 : width, 700);
      for (GtkWidget *button = gtk_widget_get_first_child (switcher); button != NULL;
           button = gtk_widget_get_next_sibling (button))
        {
          g_autofree char *name =
              g_strconcat (gtk_widget_get_name (button), is_large ? "-large" : "",
                           is_narrow ? "-360" : "", NULL);

          gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
          visit (name, round == 0);
        }
    }
  set_text_scale (1);
}

static void
test_dialogs (void)
{
  for (const char *const *action =
           (const char *const[]){ "win.export", "win.preferences", "win.help", NULL };
       *action != NULL; action++)
    {
      gtk_widget_activate_action (GTK_WIDGET (gui_window ()), *action, NULL);
      gui_wait_until (gui_top_window () != gui_window () && tsr_runner_count_workers () == 0);
      gui_settle ();
      check_labels (GTK_WIDGET (gui_top_window ()), *action);
      gtk_window_close (gui_top_window ());
      gui_wait_until (gui_top_window () == gui_window ());
    }
}

static void
test_solved_grid (void)
{
  gui_click ("solve_button");
  g_assert_nonnull (gui_result ());
  gui_wait_until (tsr_runner_count_workers () == 0);
  visit ("solved", TRUE);
}

static void
test_only_the_chrome_mirrors (void)
{
  GtkWidget *window = GTK_WIDGET (gui_window ());
  graphene_rect_t board, panel;

  g_assert_cmpint (
      tsr_language_is_right_to_left (), ==,
      g_strv_contains ((const char *[]){ "ar", "fa", "he", NULL }, g_getenv ("LANGUAGE")));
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
  g_test_set_nonfatal_assertions ();
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    {
      g_autofree char *path = g_strconcat ("/tour/", (*puzzle)->id, NULL);

      gui_add_test (path, (*puzzle)->id, test_modes);
    }
  gui_add_test ("/tour/dialogs", "product", test_dialogs);
  gui_add_test ("/tour/solved-grid", "partition", test_solved_grid);
  gui_add_test ("/tour/only-the-chrome-mirrors", "partition", test_only_the_chrome_mirrors);
  return g_test_run ();
}
