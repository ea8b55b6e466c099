/* SPDX-License-Identifier: MIT */

/* Opening, saving and coming back after a restart. */

#include <glib/gstdio.h>

#include "gui/support/gui-driver.h"

#define NEWER_DOCUMENT "{\"format\":\"tessera\",\"version\":99}"

static char *
write_scratch_file (const char *name, const char *content)
{
  char *path = test_scratch_path (name);

  test_write_file (path, content);
  return path;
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

  gui_press ("ctrl+w");
  gui_wait_for_text ("21");
  gui_choose ("menu_button", "Open Recent");
  gui_click_text ("my_number.tessera");
  gui_wait_for_text ("20");
}

static void
test_plain_file_finds_its_tab (void)
{
  g_autofree char *path =
      write_scratch_file ("grid.csv", "\xef\xbb\xbfMy grid\r\n1;5;6\r\n7;9;0\r\n8;0;9\r\nk=3\r\n");
  g_autofree char *other = write_scratch_file ("other.txt", "12/21 2");

  gui_open (path);
  g_assert_cmpstr (tsr_document_get_puzzle (gui_document ())->id, ==, "partition");
  g_assert_null (tsr_document_get_file (gui_document ()));
  gui_wait_for_text ("156\n790\n809\n3");

  gui_open (other);
  gui_wait_for_text ("12\n21\n2");
  gui_press ("ctrl+Tab");
  gui_wait_for_text ("156\n790\n809\n3");
}

static void
test_skipped_text_is_named (void)
{
  gui_paste ("Friday\n1\tN31\n2\tN32\n3\tN33\n4\tN34");
  gui_wait_for_text ("N31 N32 N33 N34");
  gui_wait_until (gui_shows ("Skipped a title and a column of row numbers."));
  gui_screenshot ("skipped");

  gui_type_over ("puzzle_text", "B1 B2 # so far");
  gui_wait_until (strstr (gtk_label_get_text (GTK_LABEL (gui_find ("help_label"))), "Skipped") !=
                  NULL);
}

static gboolean
is_list_item (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW) != NULL &&
         strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static void
test_several_games_are_listed (void)
{
  g_autofree char *path = write_scratch_file (
      "club.pgn",
      "[White \"Ada\"]\n[Black \"<b>Bo\"]\n\n1. d6 f4 *\n\n[White \"Cy\"]\n[Black \"Di\"]\n\n1. a1 g7 2. a7 g1 *\n");
  g_autofree char *text = NULL;

  gui_open (path);
  gui_wait_until (gui_search (is_list_item, "<b>Bo") != NULL);
  gui_capture ("items");
  gui_click_widget (gui_search (is_list_item, "Cy"));
  gui_wait_until (gui_dialog () == NULL);
  text = tsr_document_get_puzzle (gui_document ())->serialize (gui_state ());
  test_assert_contains (text, "1. a1 g7\n2. a7 g1");

  gui_press ("alt+1");
  gui_paste ("156790809 3\n777777777 3");
  gui_wait_until (gui_dialog () != NULL);
  gui_press ("Down Return");
  gui_wait_for_text ("777\n777\n777\n3");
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
  gui_drag_widget (source, GTK_WIDGET (gui_board ()));
  gui_wait_for_text ("64");
}

static void
test_newer_file_is_refused (void)
{
  g_autofree char *path = write_scratch_file ("newer.tessera", NEWER_DOCUMENT);
  gconstpointer before = gui_state ();

  gui_open (path);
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

  g_assert_true (tsr_autosave_flush (tsr_session_get_autosave (gui_session ())));
  /* Unlike a folder without permission, a file in its place stops root too. */
  test_remove_tree (folder);
  g_assert_true (g_file_set_contents (folder, "", -1, NULL));
  gui_paste ("50");
  gui_wait_until (gui_shows ("cannot be kept for the next start"));

  /* Only now would quitting lose something. */
  gui_press ("ctrl+q");
  gui_wait_until (gui_shows ("Close Without Saving?"));
  gui_click_text ("Cancel");
  gui_wait_until (gui_dialog () == NULL);

  g_assert_cmpint (g_remove (folder), ==, 0);
  gui_restart (NULL);
  gui_wait_for_text ("50");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/files/save-and-open", "product", test_save_and_open);
  gui_add_test ("/files/drag-and-drop", "product", test_drag_and_drop);
  gui_add_test ("/files/newer-file-is-refused", "product", test_newer_file_is_refused);
  gui_add_test ("/files/unreadable-state-is-kept", "product", test_unreadable_state_is_kept);
  gui_add_test ("/files/unwritable-state-folder", "product", test_unwritable_state_folder);
  gui_add_test ("/files/plain-file-finds-its-tab", "product", test_plain_file_finds_its_tab);
  gui_add_test ("/files/skipped-text-is-named", "bingo", test_skipped_text_is_named);
  gui_add_test ("/files/several-games-are-listed", "product", test_several_games_are_listed);
  gui_add_test ("/files/restart", "product", test_restart);
  return g_test_run ();
}
