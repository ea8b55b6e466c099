/* SPDX-License-Identifier: MIT */

/* Preferences, help, and other keyboards. */

#include <glib/gstdio.h>

#include "app/window/tsr-settings.h"
#include "core/tsr-paths.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"

static void
assert_setting (const char *key, const char *expected)
{
  g_autofree char *value = g_settings_get_string (tsr_settings_get (), key);

  g_assert_cmpstr (value, ==, expected);
}

static void
close_dialog (void)
{
  gui_press ("Escape");
  gui_wait_until (gui_dialog () == NULL);
}

static void
test_preferences (void)
{
  g_autofree char *cache = tsr_paths_dup_cache ();
  g_autofree char *table = g_build_filename (cache, "table", NULL);
  g_autofree char *content = g_strnfill (2500, 'x');

  g_mkdir_with_parents (cache, 0700);
  test_write_file (table, content);
  gui_press ("ctrl+comma");
  gui_wait_until (gui_shows ("2.5"));
  gui_capture ("preferences");

  gui_choose ("style_row", "Dark");
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  gui_choose ("style_row", "System Default");
  g_assert_false (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  gui_choose ("default_paper_row", "US Letter");
  assert_setting ("paper", "letter");
  gui_choose ("language_row", "Deutsch");
  assert_setting ("language", "de");

  gui_click ("delete_tables");
  gui_answer ("Cancel");
  test_assert_file (table, content);
  gui_click ("delete_tables");
  gui_answer ("Delete");
  gui_wait_until (gui_shows ("None on this computer"));
  g_assert_false (g_file_test (table, G_FILE_TEST_EXISTS));
  close_dialog ();
}

static void
test_language_of_one_export (void)
{
  g_autoptr (GBytes) german = NULL;
  g_autoptr (GBytes) english = NULL;
  g_auto (GStrv) german_pages = NULL;
  g_auto (GStrv) english_pages = NULL;

  gui_wait_until (gui_shows ("Wins on call 8"));
  gui_press ("ctrl+e");
  gui_choose ("export_language_row", "Deutsch");
  gui_wait_until (tsr_runner_count_workers () == 0);
  gui_capture ("export-in-german");
  german = gui_finish_export ("PDF");
  english = gui_export ("PDF");
  german_pages = test_read_pdf_pages (german);
  english_pages = test_read_pdf_pages (english);
  test_assert_contains (german_pages[0], "Gewinnt");
  test_assert_contains (english_pages[0], "Wins on call 8");
  g_assert_true (gui_shows ("Wins on call 8"));
}

/* A newer libadwaita shows a dialog within the window, whose keys must then rest. */
static void
test_keys_under_a_dialog (void)
{
  gui_paste ("11\n11\n2");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_press ("7 ctrl+comma");
  gui_wait_until (gui_dialog () != NULL);
  gui_press ("ctrl+z alt+2 ctrl+n");
  close_dialog ();
  gui_wait_for_text ("71\n11\n2");
  gui_press ("ctrl+z");
  gui_wait_for_text ("11\n11\n2");
}

static void
test_clear_recent (void)
{
  g_auto (GStrv) uris = NULL;

  g_settings_set_strv (tsr_settings_get (), "recent-files",
                       (const char *[]){ "file:///a.tessera", NULL });
  gui_click ("menu_button");
  gui_click_text ("Open Recent");
  gui_click_text ("Clear the List");
  uris = g_settings_get_strv (tsr_settings_get (), "recent-files");
  g_assert_null (uris[0]);
}

static void
test_help (void)
{
  gui_press ("F1");
  gui_wait_until (gui_shows ("Wins on call 8"));
  g_assert_true (gui_shows ("Take the Last Ball Back"));
  gui_capture ("help");
  close_dialog ();
}

/* Into the submenu of recent files, and out again. */
static void
test_keys_after_menu (void)
{
  gui_paste ("11\n11\n2");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_press ("7 F10 Down Down Return");
  gui_wait_until (gui_shows ("No Recent Files"));
  gui_press ("Escape");
  gui_wait_until (!gui_shows ("No Recent Files"));
  gui_wait_for_text ("71\n11\n2");
  gui_press ("ctrl+z");
  gui_wait_for_text ("11\n11\n2");
}

static void
test_menu_out_of_view (void)
{
  GtkAdjustment *position =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gui_find ("sidebar")));

  gui_resize (900, 430);
  gtk_widget_grab_focus (gui_find ("examples_button"));
  gui_settle ();
  gtk_adjustment_set_value (position, gtk_adjustment_get_upper (position));
  gui_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (position), >, 100);
  gui_press ("space");
  g_assert_cmpfloat (gtk_adjustment_get_value (position), <, 100);
  gui_press ("space");
  gui_wait_until (gui_shows (tsr_registry_find ("bingo")->examples[0].title));
  gui_press ("Escape");
}

/* Within these the arrow keys lead on from the one stop that Tab makes. */
static GtkWidget *
find_stop (GtkWidget *control)
{
  GtkWidget *stop = control;

  for (GtkWidget *outer = control; outer != NULL; outer = gtk_widget_get_parent (outer))
    if (GTK_IS_GRID_VIEW (outer) || GTK_IS_LIST_VIEW (outer) || GTK_IS_GRID (outer) ||
        (ADW_IS_PREFERENCES_ROW (outer) && stop == control))
      stop = outer;
  return stop;
}

static gboolean
is_or_holds (gconstpointer focus, gconstpointer stop)
{
  return focus == stop || gtk_widget_is_ancestor ((GtkWidget *) focus, (GtkWidget *) stop);
}

static gboolean
is_out_of_reach (GtkWidget *widget, gconstpointer reached)
{
  /* The rows of the odds do what the arrow keys do on their chart. */
  return gui_is_control (widget) &&
         g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (gtk_widget_get_parent (widget))),
                    "odds_table") != 0 &&
         !g_ptr_array_find_with_equal_func ((GPtrArray *) reached, find_stop (widget), is_or_holds,
                                            NULL);
}

static void
test_tab_reaches_every_control (void)
{
  for (GtkWidget *mode = gui_first_mode_button (); mode != NULL;
       mode = gtk_widget_get_next_sibling (mode))
    {
      g_autoptr (GPtrArray) reached = g_ptr_array_new_with_free_func (g_object_unref);
      GtkWidget *missed;

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (mode), TRUE);
      gtk_widget_activate_action (mode, "win.stop", NULL);
      gui_wait_until (tsr_runner_count_workers () == 0);
      gui_settle ();
      gtk_widget_grab_focus (mode);
      do
        {
          g_assert_cmpuint (reached->len, <, 300);
          gui_press ("Tab");
          if (gtk_window_get_focus (gui_window ()) != NULL)
            g_ptr_array_add (reached, g_object_ref (gtk_window_get_focus (gui_window ())));
        }
      while (gtk_window_get_focus (gui_window ()) != mode);

      missed = gui_search (is_out_of_reach, reached);
      if (missed != NULL)
        g_test_fail_printf ("Tab misses the %s “%s” in %s", G_OBJECT_TYPE_NAME (missed),
                            gtk_buildable_get_buildable_id (GTK_BUILDABLE (missed)),
                            gtk_widget_get_name (mode));
    }
}

static void
set_layouts (const char *layouts)
{
  g_assert_cmpint (
      test_run_program ((const char *[]){ "setxkbmap", layouts, NULL }, NULL, NULL, NULL), ==, 0);
  gui_settle ();
}

/* Keys by their codes: 56 is where B is on a US keyboard, 52 is Z, and 37 is Control. */
static void
test_other_layouts (void)
{
  static const char *const layouts[] = { "ru,us", "ara,us" };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      gui_paste ("N31");
      gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
      set_layouts (layouts[i]);
      gui_press ("56 18 36");
      gui_wait_for_text ("N31 B9");
      gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
      gui_press ("37+52");
      gui_wait_for_text ("N31");
      set_layouts ("us");
    }
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/desktop/preferences", "product", test_preferences);
  gui_add_test ("/desktop/language-of-one-export", "bingo", test_language_of_one_export);
  gui_add_test ("/desktop/keys-under-a-dialog", "partition", test_keys_under_a_dialog);
  gui_add_test ("/desktop/clear-recent", "product", test_clear_recent);
  gui_add_test ("/desktop/menu-out-of-view", "bingo", test_menu_out_of_view);
  gui_add_test ("/desktop/help", "bingo", test_help);
  gui_add_test ("/desktop/other-layouts", "bingo", test_other_layouts);
  gui_add_test ("/desktop/keys-after-menu", "partition", test_keys_after_menu);
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    {
      g_autofree char *path = g_strconcat ("/desktop/tab-key/", (*puzzle)->id, NULL);

      gui_add_test (path, (*puzzle)->id, test_tab_reaches_every_control);
    }
  return g_test_run ();
}
