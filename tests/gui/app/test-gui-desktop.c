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
  gui_wait_until (gui_top_window () == gui_window ());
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
  gui_press ("F10 Down Down Return");
  gui_wait_until (gui_shows ("No Recent Files"));
  gui_press ("Escape");
  gui_wait_until (!gui_shows ("No Recent Files"));
  gui_press ("7");
  gui_wait_for_text ("71\n11\n2");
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
  gui_add_test ("/desktop/clear-recent", "product", test_clear_recent);
  gui_add_test ("/desktop/help", "bingo", test_help);
  gui_add_test ("/desktop/other-layouts", "bingo", test_other_layouts);
  gui_add_test ("/desktop/keys-after-menu", "partition", test_keys_after_menu);
  return g_test_run ();
}
