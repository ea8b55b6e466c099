/* SPDX-License-Identifier: MIT */

/* Every mode of every tab and every dialog, wide and narrow, with usual and large text, in the
 * language that TESSERA_TEST_LANGUAGE names. */

#include "core/tsr-format.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"

/* As GNOME's Large Text has it. */
#define LARGE_TEXT 1.25
#define NARROW 360
#define N_ROUNDS 4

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
  check_labels (gui_find ("switcher_bar"), name);
}

static void
set_text_scale (double scale)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", (int) (scale * 96 * 1024), NULL);
  gui_settle ();
}

static gboolean
is_narrow (guint round)
{
  return round == 1 || round == 2;
}

static gboolean
is_large (guint round)
{
  return round >= 2;
}

static void
start_round (guint round, int full_width)
{
  set_text_scale (is_large (round) ? LARGE_TEXT : 1);
  if (round % 2 == 1)
    gui_resize (is_narrow (round) ? NARROW : full_width, 700);
}

static void
test_modes (void)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (gui_window ()));

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      start_round (round, width);
      for (GtkWidget *button = gui_first_mode_button (); button != NULL;
           button = gtk_widget_get_next_sibling (button))
        {
          g_autofree char *name =
              g_strconcat (gtk_widget_get_name (button), is_large (round) ? "-large" : "",
                           is_narrow (round) ? "-360" : "", NULL);

          gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
          visit (name, round == 0);
        }
    }
  set_text_scale (1);
}

/* A dialog that is a window of its own is as narrow as it can be. */
static void
visit_dialog (const char *name, guint round)
{
  g_autofree char *full_name = g_strdup_printf ("%s-%s-%u", g_getenv ("LANGUAGE"), name, round);
  gboolean is_ours;

  gui_wait_until (gui_dialog () != NULL && tsr_runner_count_workers () == 0);
  /* libadwaita sizes the others. */
  is_ours = !gui_is_asking () && !g_str_equal (name, "win.about");
  if (is_narrow (round) && GTK_IS_WINDOW (gui_dialog ()) && !gui_is_asking ())
    gui_resize_window (GTK_WINDOW (gui_dialog ()), NARROW, 700);
  gui_settle ();
  gui_capture (full_name);
  if (is_narrow (round) && is_ours && gtk_widget_get_width (gui_dialog ()) > NARROW)
    {
      g_test_message ("%s needs %d px", full_name, gtk_widget_get_width (gui_dialog ()));
      g_test_fail ();
    }
  check_labels (gui_dialog (), full_name);
  gui_close_dialog ();
}

static void
test_dialogs (void)
{
  static const char *const actions[] = { "win.export",        "win.print",     "win.preferences",
                                         "win.help",          "win.shortcuts", "win.about",
                                         "win.close-document" };
  GtkWidget *window = GTK_WIDGET (gui_window ());
  const int width = gtk_widget_get_width (window);

  gui_click_target (0, GDK_BUTTON_PRIMARY);
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      start_round (round, width);
      for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
        {
          gtk_widget_activate_action (window, actions[i], NULL);
          visit_dialog (actions[i], round);
        }
      gtk_widget_activate_action (window, "win.read-text", "s", "13\n\n20\n\n31");
      visit_dialog ("items", round);
    }
  set_text_scale (1);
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
