/* SPDX-License-Identifier: MIT */

/* Opening, saving and coming back after a restart. */

#include <glib/gstdio.h>

#include "app/window/tsr-window.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"

#define NEWER_DOCUMENT "{\"format\":\"tessera\",\"version\":2}"

static char *
write_scratch_file (const char *name, const char *content)
{
  char *path = test_scratch_path (name);

  g_assert_true (g_file_set_contents (path, content, -1, NULL));
  return path;
}

static void
open_as_argument (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
  gui_wait_until (!tsr_window_is_reading (TSR_WINDOW (gui_window ())));
}

static void
test_save_and_open (void)
{
  g_autofree char *path = test_scratch_path ("my_number.tessera");
  g_autofree char *printed = NULL;
  g_autofree char *arguments = g_strdup_printf ("product --file '%s'", path);

  gui_paste ("20");
  gui_press ("ctrl+s");
  gui_choose_file (path);
  gui_wait_until (gui_shows ("Saved “my_number.tessera”"));
  test_assert_contains (gtk_window_get_title (gui_window ()), "my_number.tessera");
  g_assert_cmpint (test_run_cli (arguments, NULL, &printed, NULL), ==, 0);
  g_assert_cmpstr (printed, ==, "6 7 7\n");

  gui_paste ("21");
  gui_press ("ctrl+o");
  gui_choose_file (path);
  gui_wait_for_text ("20");

  /* Back before the file was opened, Save has to ask where. */
  g_assert_nonnull (tsr_document_get_file (gui_document ()));
  gui_press ("ctrl+z");
  gui_wait_for_text ("21");
  g_assert_null (tsr_document_get_file (gui_document ()));

  gui_paste ("22");
  gui_choose ("menu_button", "Open Recent");
  gui_click_text ("my_number.tessera");
  gui_wait_for_text ("20");
}

static void
test_long_history_leaves_room_for_the_tab (void)
{
  g_autoptr (TsrState) other = test_read (tsr_registry_find ("product"), "9", NULL);
  g_autoptr (TsrHistory) history = tsr_history_new (other);

  for (guint i = 1; i < TSR_HISTORY_MAX_STATES; i++)
    tsr_history_push (history, other);
  gui_paste ("77");
  tsr_document_adopt (gui_document (), history);
  while (gui_state () == other &&
         tsr_history_get_position (tsr_document_get_history (gui_document ())) > 0)
    tsr_document_travel (gui_document (), -1);
  gui_wait_for_text ("77");
}

static void
test_plain_file_finds_its_tab (void)
{
  g_autofree char *path =
      write_scratch_file ("grid.csv", "\xef\xbb\xbfMy grid\r\n1;5;6\r\n7;9;0\r\n8;0;9\r\nk=3\r\n");

  open_as_argument (path);
  g_assert_cmpstr (tsr_document_get_puzzle (gui_document ())->id, ==, "partition");
  g_assert_null (tsr_document_get_file (gui_document ()));
  gui_wait_for_text ("156\n790\n809\n3");
}

static void
test_drag_and_drop (void)
{
  g_autofree char *path = write_scratch_file ("dropped.txt", "64\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkWidget *handle = gui_find ("title_label");
  GtkDragSource *source = gtk_drag_source_new ();

  /* A label of the window stands in for a file manager. */
  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
  gui_drag_widget (handle, GTK_WIDGET (gui_board ()));
  gui_wait_for_text ("64");
}

static void
test_newer_file_is_refused (void)
{
  g_autofree char *path = write_scratch_file ("newer.tessera", NEWER_DOCUMENT);
  gconstpointer before = gui_state ();

  open_as_argument (path);
  gui_wait_until (gui_shows ("from a newer Tessera"));
  g_assert_true (gui_state () == before);
}

static void
test_restart (void)
{
  gui_paste ("30");
  gui_paste ("31");
  gui_paste ("32");
  gui_press ("ctrl+z");
  gui_press ("alt+4");
  gui_paste ("B1 I16");
  gui_restart (NULL);

  gui_wait_for_text ("B1 I16");
  gui_press ("alt+3");
  gui_wait_for_text ("31");
  gui_press ("ctrl+y");
  gui_wait_for_text ("32");
  gui_press ("ctrl+z ctrl+z");
  gui_wait_for_text ("30");
}

static char *
get_state_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "tessera", name, NULL);
}

static void
plant_newer_state (void)
{
  g_autofree char *path = get_state_path ("product.tessera");

  g_assert_true (g_file_set_contents (path, NEWER_DOCUMENT, -1, NULL));
}

static void
test_unreadable_state_is_kept (void)
{
  g_autofree char *content = NULL;
  const char *warning;

  gui_paste ("40");
  gui_restart (plant_newer_state);
  warning = gtk_label_get_text (GTK_LABEL (gui_find ("warning_label")));
  test_assert_contains (warning, "from a newer Tessera");
  gui_screenshot ("warning");
  g_assert_true (g_file_get_contents (strchr (warning, '/'), &content, NULL, NULL));
  g_assert_cmpstr (content, ==, NEWER_DOCUMENT);
}

static void
test_unwritable_state_folder (void)
{
  g_autofree char *folder = get_state_path (NULL);

  /* Unlike a folder without permission, a file in its place stops root too. */
  test_remove_tree (folder);
  g_assert_true (g_file_set_contents (folder, "", -1, NULL));
  gui_paste ("50");
  gui_wait_until (gui_shows ("cannot be kept for the next start"));

  g_assert_cmpint (g_remove (folder), ==, 0);
  gui_restart (NULL);
  gui_wait_for_text ("50");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/files/save-and-open", "product", test_save_and_open);
  gui_add_test ("/files/long-history", "product", test_long_history_leaves_room_for_the_tab);
  gui_add_test ("/files/drag-and-drop", "product", test_drag_and_drop);
  gui_add_test ("/files/newer-file-is-refused", "product", test_newer_file_is_refused);
  gui_add_test ("/files/unreadable-state-is-kept", "product", test_unreadable_state_is_kept);
  gui_add_test ("/files/unwritable-state-folder", "product", test_unwritable_state_folder);
  gui_add_test ("/files/plain-file-finds-its-tab", "product", test_plain_file_finds_its_tab);
  gui_add_test ("/files/restart", "product", test_restart);
  return g_test_run ();
}
