/* SPDX-License-Identifier: MIT */

/* What all tabs share: undo, the text pane, the clipboard, export and help. */

#include "app/export/tsr-print.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"

static void
test_undo_and_redo (void)
{
  gui_paste ("100");
  gui_paste ("1 000");
  gui_wait_for_text ("1000");
  gui_press ("ctrl+z");
  gui_wait_for_text ("100");
  gui_click ("redo_button");
  gui_wait_for_text ("1000");
  g_assert_false (gtk_widget_is_sensitive (gui_find ("redo_button")));
}

static char *
dup_pane_text (void)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (gui_find ("puzzle_text"))), "text", &text,
                NULL);
  return text;
}

static void
test_text_pane (void)
{
  g_autofree char *kept = NULL;
  g_autofree char *followed = NULL;

  gui_fill ("puzzle_text", "٤2");
  gui_wait_for_text ("42");
  gui_press ("BackSpace");
  gui_type (".5");
  gui_wait_until (gui_shows ("The input does not meet the constraints."));
  kept = dup_pane_text ();
  g_assert_cmpstr (kept, ==, "٤2.5");
  gui_wait_for_text ("42");

  gui_paste ("7");
  followed = dup_pane_text ();
  g_assert_cmpstr (followed, ==, "7");
  g_assert_false (gui_shows ("The input does not meet the constraints."));
}

static void
test_bad_paste_keeps_the_board (void)
{
  gconstpointer before = gui_state ();
  g_autofree char *kept = NULL;

  gui_paste ("a1w\n<b>&");
  g_assert_true (gui_shows ("Line 2, column 1"));
  g_assert_true (gui_state () == before);
  kept = dup_pane_text ();
  g_assert_cmpstr (kept, ==, "a1w\n<b>&");
  gui_screenshot ("bad-paste");
}

static void
test_examples_and_tabs (void)
{
  const TsrPuzzle *const *puzzles = tsr_registry_list ();

  for (guint i = 0; puzzles[i] != NULL; i++)
    {
      g_autofree char *keys = g_strdup_printf ("alt+%u", i + 1);
      g_autoptr (TsrState) example = tsr_puzzle_load_example (puzzles[i], 1);
      g_autofree char *expected = puzzles[i]->serialize (example);

      gui_press (keys);
      g_assert_true (tsr_document_get_puzzle (gui_document ()) == puzzles[i]);
      gui_choose ("examples_button", puzzles[i]->examples[1].title);
      gui_wait_for_text (expected);
    }
}

static void
on_clipboard_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_copy (void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (gui_window ()));
  g_autofree char *text = NULL;

  gui_paste ("13");
  gui_result ();
  gui_press ("ctrl+c");
  gui_wait_until (gui_shows ("Text copied"));
  gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_text, &text);
  gui_wait_until (text != NULL);
  g_assert_cmpstr (text, ==, "4 4 5\n");

  gui_press ("ctrl+shift+c");
  gui_wait_until (gui_shows ("Picture copied"));
  g_assert_true (
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE));
}

static void
test_export_formats (void)
{
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  g_auto (GStrv) pages = NULL;

  gui_paste ("13");
  gui_result ();
  gui_click ("export_button");
  gui_fill ("width_spin", "777");
  png = gui_finish_export ("PNG");
  image = test_decode_png (png);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 777);

  text = gui_export ("Text");
  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), "4 4 5\n", 6);

  gui_press ("ctrl+p");
  gui_fill ("title_row", "R&D <1>");
  gui_wait_until (tsr_runner_count_workers () == 0);
  gui_capture ("export-pdf");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  test_assert_contains (pages[0], "R&D <1>");
}

static void
test_oversized_png (void)
{
  g_autofree char *path = test_scratch_path ("huge.png");

  gui_press ("ctrl+e");
  gui_fill ("width_spin", "40000");
  gui_click ("save_button");
  gui_choose_file (path);
  gui_wait_until (gui_shows ("pixels is too large"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_print (void)
{
  const TsrPuzzle *bingo = tsr_registry_find ("bingo");
  g_autoptr (TsrOptions) options = tsr_options_new ("cards", "9", "seed", "1", NULL);
  g_autofree char *path = test_scratch_path ("printed.pdf");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (TsrResult) cards = NULL;
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;

  cards = test_run (test_find_operation (bingo, "cards"), NULL, options);
  operation = tsr_print_operation_new (&(TsrSubject){ .result = cards },
                                       &(TsrPageSetup){ TSR_PAPER_LETTER, 4, "Class 3" });
  gtk_print_operation_set_export_filename (operation, path);
  gtk_print_operation_set_allow_async (operation, FALSE);
  gtk_print_operation_set_show_progress (operation, FALSE);
  g_assert_cmpint (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, gui_window (), NULL),
      ==, GTK_PRINT_OPERATION_RESULT_APPLY);

  pdf = g_file_load_bytes (file, NULL, NULL, NULL);
  pages = test_read_pdf_pages (pdf);
  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  test_assert_contains (pages[2], "Class 3");
}

static void
test_print_settings_are_remembered (void)
{
  const TsrSubject subject = { .state = gui_state () };
  const TsrPageSetup setup = { TSR_PAPER_A4, 1 };
  g_autoptr (GtkPrintOperation) first = tsr_print_operation_new (&subject, &setup);
  g_autoptr (GtkPrintOperation) second = NULL;
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (first);

  /* As the print dialog would. */
  gtk_print_settings_set_printer (settings, "Staff Room");
  gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_VERTICAL);
  gtk_print_settings_set_n_copies (settings, 30);
  g_signal_emit_by_name (first, "done", GTK_PRINT_OPERATION_RESULT_APPLY);

  gui_restart (NULL);
  second = tsr_print_operation_new (&(TsrSubject){ .state = gui_state () }, &setup);
  settings = gtk_print_operation_get_print_settings (second);
  g_assert_cmpstr (gtk_print_settings_get_printer (settings), ==, "Staff Room");
  g_assert_cmpint (gtk_print_settings_get_duplex (settings), ==, GTK_PRINT_DUPLEX_VERTICAL);
  g_assert_cmpint (gtk_print_settings_get_n_copies (settings), ==, 1);
}

static void
test_late_click_is_dropped (void)
{
  GtkWidget *solve = gui_find ("solve_button");

  gui_click ("mode-1");
  /* As when Enter was pressed on it just before the mode changed. */
  g_signal_emit_by_name (solve, "clicked");
  g_assert_null (gui_result ());
}

static void
test_board_shrinks_under_the_focus (void)
{
  gui_paste ("123\n456\n789\n1");
  gui_click_target (8, GDK_BUTTON_PRIMARY);
  gui_type_over ("rows_spin", "2");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_wait_for_text ("123\n456\n1");
}

static void
test_wheel_zooms_and_pans (void)
{
  const TsrPoint corner = { 0, 0 };
  const TsrPoint whole = tsr_board_to_widget (gui_board (), corner);
  TsrPoint zoomed;

  gui_scroll (GTK_WIDGET (gui_board ()), -4, TRUE);
  zoomed = tsr_board_to_widget (gui_board (), corner);
  g_assert_cmpfloat (zoomed.y, <, whole.y);

  gui_scroll (GTK_WIDGET (gui_board ()), 3, FALSE);
  g_assert_cmpfloat (tsr_board_to_widget (gui_board (), corner).y, <, zoomed.y);

  gui_press ("ctrl+0");
  g_assert_cmpfloat (tsr_board_to_widget (gui_board (), corner).y, ==, whole.y);
}

static void
test_help_windows (void)
{
  gui_press ("F1");
  gui_wait_until (gui_shows (tsr_registry_find ("mills")->rules));
  gui_capture ("help");
  gui_press ("Escape");
  gui_wait_until (gui_dialog () == NULL);

  gui_choose ("menu_button", "Keyboard Shortcuts");
  gui_wait_until (gui_shows ("Copy as Picture") && gui_shows ("Flip the Board"));
  gui_capture ("shortcuts");
  gui_press ("Escape");
  gui_wait_until (gui_dialog () == NULL);

  gui_choose ("menu_button", "About Tessera");
  gui_wait_until (gui_shows ("The Tessera contributors"));
  gui_capture ("about");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/window/undo-and-redo", "product", test_undo_and_redo);
  gui_add_test ("/window/text-pane", "product", test_text_pane);
  gui_add_test ("/window/copy", "product", test_copy);
  gui_add_test ("/window/export-formats", "product", test_export_formats);
  gui_add_test ("/window/oversized-png", "product", test_oversized_png);
  gui_add_test ("/window/print", "product", test_print);
  gui_add_test ("/window/print-settings", "product", test_print_settings_are_remembered);
  gui_add_test ("/window/bad-paste-keeps-the-board", "mills", test_bad_paste_keeps_the_board);
  gui_add_test ("/window/examples-and-tabs", "partition", test_examples_and_tabs);
  gui_add_test ("/window/late-click-is-dropped", "partition", test_late_click_is_dropped);
  gui_add_test ("/window/board-shrinks-under-the-focus", "partition",
                test_board_shrinks_under_the_focus);
  gui_add_test ("/window/wheel-zooms-and-pans", "partition", test_wheel_zooms_and_pans);
  gui_add_test ("/window/help", "mills", test_help_windows);
  return g_test_run ();
}
