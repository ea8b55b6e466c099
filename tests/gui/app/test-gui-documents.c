/* SPDX-License-Identifier: MIT */

/* Ordinary steps that must not lose work. */

#include "gui/support/gui-driver.h"
#include "puzzles/partition/model/partition-state.h"

#define GRID_A "156\n790\n809\n3"
#define GRID_B "12\n21\n2"

static char *
write_document (const char *name, const char *puzzle_id, const char *text)
{
  g_autofree char *content = test_make_document (puzzle_id, text);
  char *path = test_scratch_path (name);

  test_change_file (path, content);
  return path;
}

static gboolean
holds (const char *path, const char *expected)
{
  g_autofree char *text = test_dup_saved_puzzle (path);

  return g_strcmp0 (text, expected) == 0;
}

static void
wait_for_title (const char *name)
{
  g_autofree char *title = g_strconcat (name, " – Tessera", NULL);

  gui_wait_until (g_str_equal (gtk_window_get_title (gui_window ()), title));
}

static guint
count_documents (void)
{
  g_autoptr (GPtrArray) documents =
      tsr_session_list (gui_session (), tsr_document_get_puzzle (gui_document ()));

  return documents->len;
}

static void
type_into_first_cell (const char *digit)
{
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_press (digit);
}

static void
test_undo_stays_in_its_document (void)
{
  g_autofree char *path = write_document ("b.tessera", "partition", GRID_B);

  gui_paste (GRID_A);
  type_into_first_cell ("4");
  gui_open (path);
  gui_restart (NULL);
  wait_for_title ("b.tessera");
  gui_screenshot ("documents");

  gui_press ("ctrl+z ctrl+s");
  gui_wait_until (gui_shows ("Saved “b.tessera”"));
  g_assert_true (holds (path, GRID_B));

  gui_click_text ("• Untitled");
  gui_wait_for_text ("456\n790\n809\n3");
  gui_press ("ctrl+z");
  gui_wait_for_text (GRID_A);
}

static void
test_change_from_outside (void)
{
  g_autofree char *path = write_document ("shared.tessera", "partition", GRID_A);

  gui_open (path);
  type_into_first_cell ("4");
  wait_for_title ("• shared.tessera");
  g_free (write_document ("shared.tessera", "partition", GRID_B));

  gui_press ("ctrl+s");
  gui_wait_until (gui_shows ("changed on disk"));
  gui_capture ("changed-on-disk");
  gui_answer ("Cancel");
  g_assert_true (holds (path, GRID_B));

  gui_press ("ctrl+s");
  gui_answer ("Replace");
  wait_for_title ("shared.tessera");
  g_assert_true (holds (path, "456\n790\n809\n3"));
}

static void
test_typed_values_are_saved (void)
{
  g_autofree char *path = write_document ("typed.tessera", "partition", GRID_A);

  gui_open (path);
  gui_type_over ("groups_spin", "9");
  gui_press ("ctrl+s");
  gui_wait_until (holds (path, "156\n790\n809\n9"));

  /* With no events in between, and so no pause after which the text would be read anyway. */
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (gui_find ("puzzle_text"))),
                            GRID_B, -1);
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.save", NULL);
  gui_wait_until (holds (path, GRID_B));
}

static void
assert_exported_text (const char *expected)
{
  g_autoptr (GBytes) text = gui_finish_export ("Text");

  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), expected,
                   strlen (expected));
}

static void
test_typed_values_are_exported (void)
{
  gui_paste (GRID_A);
  gui_type_over ("rows_spin", "2");
  gui_press ("ctrl+e");
  assert_exported_text ("156\n790\n3\n");

  gui_type_over ("puzzle_text", "12/21 2");
  gui_press ("ctrl+e");
  assert_exported_text (GRID_B "\n");
}

static void
assert_wheel_only_scrolls (const char *id)
{
  GtkAdjustment *position =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gui_find ("sidebar")));
  gconstpointer before = gui_state ();

  gui_resize (900, 440);
  gui_scroll (gui_find (id), 1, FALSE);
  g_assert_cmpfloat (gtk_adjustment_get_value (position), >, 0);
  g_assert_true (gui_state () == before);
}

static void
test_wheel_leaves_values_alone (void)
{
  assert_wheel_only_scrolls ("spin");
  gui_press ("alt+3");
  assert_wheel_only_scrolls ("n_slider");
}

static const PartitionGame *
get_game (void)
{
  return ((const PartitionState *) gui_state ())->game;
}

static void
press_daily (void)
{
  gui_click ("daily_button");
  gui_wait_until (tsr_runner_count_workers () == 0 && get_game () != NULL &&
                  get_game ()->info.day > 0);
}

static void
test_daily_keeps_its_progress (void)
{
  gui_click ("mode-1");
  press_daily ();
  gui_drag_targets ((guint[]){ 0, 1 }, 2);
  press_daily ();
  g_assert_cmpint (get_game ()->marks[0], ==, PARTITION_MARK_JOIN);
  g_assert_cmpuint (count_documents (), ==, 1);

  gui_click ("generate_button");
  gui_wait_until (count_documents () == 2);
  gui_restart (NULL);
  press_daily ();
  g_assert_cmpint (get_game ()->marks[0], ==, PARTITION_MARK_JOIN);
  g_assert_cmpuint (count_documents (), ==, 2);
}

static void
test_large_grid_leaves_the_history (void)
{
  g_autofree char *digits = g_strnfill (PARTITION_MAX_CELLS, '1');
  g_autofree char *text = g_strconcat (digits, " 4", NULL);
  g_autofree char *path = test_scratch_path ("large.txt");

  test_write_file (path, text);
  gui_paste (GRID_A);
  type_into_first_cell ("4");
  gui_open (path);
  g_assert_cmpuint (((const PartitionState *) gui_state ())->grid.rows, ==, 2048);

  gui_press ("ctrl+w ctrl+z");
  gui_wait_for_text (GRID_A);
}

static void
test_typed_endings (void)
{
  g_autofree char *jpeg = test_scratch_path ("pic.jpg");
  g_autofree char *svg = test_scratch_path ("pic.svg");
  g_autofree char *picture = NULL;

  gui_press ("ctrl+p");
  gui_click ("save_button");
  gui_choose_file (jpeg);
  gui_wait_until (gui_shows ("“pic.jpg” was not saved"));
  gui_capture ("export-refused");
  g_assert_false (g_file_test (jpeg, G_FILE_TEST_EXISTS));

  gui_click ("save_button");
  gui_choose_file (svg);
  gui_wait_until (gui_shows ("Saved “pic.svg”"));
  picture = test_dup_file (svg);
  test_assert_contains (picture, "<svg");
}

static void
test_refused_set_is_not_exported (void)
{
  g_autofree char *path = test_scratch_path ("o.csv");
  g_autoptr (TsrOptions) options =
      tsr_options_new ("cards", "30", "win-on", "6", "pattern", "corners", NULL);
  const TsrPuzzle *bingo = tsr_document_get_puzzle (gui_document ());

  gui_paste ("B1 B2 O61 O62 B3 N31 O63");
  tsr_model_export (gui_model (), "Cards",
                    &(TsrSubject){ gui_state (), .operation = test_find_operation (bingo, "cards"),
                                   .options = options });
  gui_wait_until (gtk_widget_is_sensitive (gui_find ("save_button")));
  gui_click ("save_button");
  gui_choose_file (path);
  gui_wait_until (gui_shows ("Calls that would work"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_new_content_leaves_the_file (void)
{
  g_autofree char *path = write_document ("kept.tessera", "partition", GRID_A);

  gui_open (path);
  gui_paste (GRID_B);
  wait_for_title ("• Untitled");
  gui_click_text ("kept.tessera");
  gui_choose ("examples_button", "Rectangle");
  wait_for_title ("Untitled 2");
  gui_click_text ("kept.tessera");
  gui_click ("mode-2");
  wait_for_title ("kept.tessera");
  gui_click ("generate_button");
  wait_for_title ("Untitled 3");

  gui_click_text ("kept.tessera");
  gui_wait_for_text (GRID_A);
}

static void
test_closing_asks (void)
{
  g_autofree char *typed = test_scratch_path ("Round 1.5");
  g_autofree char *path = g_strconcat (typed, ".tessera", NULL);

  gui_paste ("20");
  gui_press ("ctrl+w");
  gui_wait_until (gui_shows ("Save Changes to “Untitled”?"));
  gui_capture ("save-changes");
  gui_answer ("Cancel");
  gui_wait_for_text ("20");

  gui_press ("ctrl+w");
  gui_answer ("Save");
  gui_choose_file (typed);
  gui_wait_for_text ("13");
  g_assert_true (holds (path, "20"));

  /* The chooser cannot know that the name with its ending is taken. */
  gui_paste ("21");
  gui_press ("ctrl+s");
  gui_choose_file (typed);
  gui_answer ("Cancel");
  g_assert_true (holds (path, "20"));

  gui_press ("ctrl+w");
  gui_answer ("Discard");
  gui_restart (NULL);
  gui_wait_for_text ("13");
}

static void
assert_text_box (const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (gui_find ("puzzle_text"))), "text", &text,
                NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_refused_paste_leaves_the_file (void)
{
  g_autofree char *path = write_document ("mine.tessera", "product", "20");
  g_autofree char *too_long = g_strnfill (30000, '?');

  gui_open (path);
  gui_paste (too_long);
  g_assert_cmpuint (count_documents (), ==, 1);

  gui_paste ("3.5");
  g_assert_cmpuint (count_documents (), ==, 2);
  gui_paste ("4.5");
  g_assert_cmpuint (count_documents (), ==, 2);
  assert_text_box ("4.5");
  gui_type_over ("puzzle_text", "45");
  gui_wait_for_text ("45");

  gui_paste ("5.5");
  g_assert_cmpuint (count_documents (), ==, 3);
  gui_click_text ("mine.tessera");
  assert_text_box ("20");
}

static void
test_refused_text_is_left_out (void)
{
  g_autofree char *path = write_document ("typo.tessera", "product", "20");

  gui_open (path);
  gui_type_over ("puzzle_text", "?");
  gui_press ("ctrl+s");
  gui_wait_until (gui_shows ("Saved “typo.tessera”"));
  g_assert_true (gui_shows ("without the text that could not be read"));
  gui_capture ("saved-without-text");
  g_assert_true (holds (path, "20"));

  gui_press ("ctrl+e");
  gui_find ("save_button");
  g_assert_true (gui_shows ("is left out"));
  gui_capture ("exported-without-text");
  gui_press ("Escape ctrl+w");
  gui_answer ("Save");
  gui_wait_until (gui_shows ("without the text that could not be read"));
  wait_for_title ("• typo.tessera");

  gui_type_over ("puzzle_text", "21");
  gui_press ("ctrl+s");
  wait_for_title ("typo.tessera");
  g_assert_false (gui_shows ("without the text"));
}

static void
test_refused_field_is_left_out (void)
{
  g_autofree char *path = write_document ("field.tessera", "product", "20");

  gui_open (path);
  gui_type_over ("n_entry", "?");
  gui_press ("ctrl+s");
  gui_wait_until (gui_shows ("Saved “field.tessera” without the text"));
  gui_press ("ctrl+w");
  gui_answer ("Discard");
}

static void
test_refused_text_is_kept (void)
{
  g_autofree char *path = write_document ("other.tessera", "partition", GRID_A);

  gui_type_over ("puzzle_text", "?");
  gui_open (path);
  g_assert_cmpuint (count_documents (), ==, 2);

  gui_restart (NULL);
  gui_click_text ("• Untitled");
  gui_wait_until (gtk_widget_has_css_class (gui_find ("puzzle_text"), "error"));
  gui_click ("mode-1");
  gui_click ("mode-0");
  assert_text_box ("?");
  gui_press ("ctrl+w");
  gui_answer ("Discard");
  g_assert_cmpuint (count_documents (), ==, 1);
}

static AdwTabView *
get_tab_view (void)
{
  return ADW_TAB_VIEW (gui_find ("view"));
}

/* Whether the bar and the session both have these tabs, and agree on which is showing. */
static gboolean
has_tabs (const char *expected)
{
  AdwTabView *view = get_tab_view ();
  g_autoptr (GPtrArray) documents =
      tsr_session_list (gui_session (), tsr_document_get_puzzle (gui_document ()));
  g_auto (GStrv) names = g_strsplit (expected, ",", -1);
  gboolean is_same = g_strv_length (names) == documents->len &&
                     adw_tab_view_get_n_pages (view) == (int) documents->len &&
                     gtk_widget_get_mapped (GTK_WIDGET (gui_board ()));

  for (guint i = 0; is_same && i < documents->len; i++)
    {
      g_autofree char *name = tsr_session_dup_name (gui_session (), documents->pdata[i]);

      is_same =
          g_str_equal (name, names[i]) &&
          g_str_equal (name, adw_tab_page_get_title (adw_tab_view_get_nth_page (view, (int) i)));
    }
  return is_same;
}

static gboolean
is_tab_title (GtkWidget *widget, gconstpointer title)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_TAB_BAR) != NULL &&
         g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), title);
}

static GtkWidget *
find_tab (const char *title)
{
  gui_wait_until (gui_search (is_tab_title, title) != NULL);
  gui_settle ();
  return gui_search (is_tab_title, title);
}

static void
pull_off_tab (const char *title)
{
  gui_hold (find_tab (title));
  gui_hover (GTK_WIDGET (get_tab_view ()));
  g_assert_true (adw_tab_view_get_is_transferring_page (get_tab_view ()));
}

static void
drop_tab (GtkWidget *target)
{
  gui_hover (target);
  gui_release ();
  gui_wait_until (!adw_tab_view_get_is_transferring_page (get_tab_view ()));
}

static void
test_tab_dropped_on_the_board (void)
{
  gui_press ("ctrl+n ctrl+n");
  pull_off_tab ("Untitled");
  drop_tab (GTK_WIDGET (get_tab_view ()));
  g_assert_true (has_tabs ("Untitled 2,Untitled 3,Untitled"));
}

static void
test_tab_dropped_outside (void)
{
  gui_press ("ctrl+n ctrl+n");
  pull_off_tab ("Untitled 2");
  drop_tab (NULL);
  gui_wait_until (has_tabs ("Untitled,Untitled 2,Untitled 3"));
}

static void
test_tab_dropped_on_another_puzzle (void)
{
  gui_press ("alt+1 ctrl+n alt+3 ctrl+n ctrl+n");
  pull_off_tab ("Untitled 2");
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.show-tab", "s", "partition");
  drop_tab (find_tab ("Untitled"));
  gui_wait_until (has_tabs ("Untitled,Untitled 2,Untitled 3"));
  gui_press ("alt+1");
  g_assert_true (has_tabs ("Untitled,Untitled 2"));
}

static void
test_documents_change_during_a_drag (void)
{
  TsrDocument *dragged = gui_document ();

  gui_press ("ctrl+n");
  pull_off_tab ("Untitled");
  tsr_session_close (gui_session (), gui_document ());
  g_assert_true (gui_document () == dragged);
  tsr_document_edit (dragged, tsr_state_ref (gui_state ()));
  tsr_session_close (gui_session (), dragged);
  drop_tab (NULL);
  gui_wait_until (has_tabs ("Untitled"));
}

static guint
get_uint (const char *id, const char *property)
{
  guint value;

  g_object_get (gui_find (id), property, &value, NULL);
  return value;
}

static void
test_choices_are_remembered (void)
{
  g_autofree char *exported = test_scratch_path ("choices.pdf");
  g_autofree char *folder = g_path_get_dirname (exported);

  gui_press ("ctrl+e");
  gui_choose ("choice_row", "Worked Solution");
  gui_choose ("format_row", "PDF");
  gui_choose ("paper_row", "US Letter");
  gui_fill ("title_row", "Class 3");
  gui_click ("dark_switch");
  gui_click ("save_button");
  gui_choose_file (exported);
  gui_wait_until (gui_shows ("Saved “choices.pdf”"));

  gui_restart (NULL);
  gui_press ("ctrl+e");
  g_assert_cmpuint (get_uint ("choice_row", "choice"), ==, 1);
  g_assert_cmpuint (get_uint ("paper_row", "selected"), ==, TSR_PAPER_LETTER);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gui_find ("title_row"))), ==, "Class 3");
  g_assert_true (gtk_switch_get_active (GTK_SWITCH (gui_find ("dark_switch"))));
  gui_wait_until (gtk_widget_is_sensitive (gui_find ("save_button")));
  gui_click ("save_button");
  gui_wait_until (gui_chooser_is_in (folder));
  gui_press ("Escape");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/documents/undo-stays-in-its-document", "partition",
                test_undo_stays_in_its_document);
  gui_add_test ("/documents/change-from-outside", "partition", test_change_from_outside);
  gui_add_test ("/documents/typed-values-are-saved", "partition", test_typed_values_are_saved);
  gui_add_test ("/documents/typed-values-are-exported", "partition",
                test_typed_values_are_exported);
  gui_add_test ("/documents/wheel-leaves-values-alone", "partition",
                test_wheel_leaves_values_alone);
  gui_add_test ("/documents/daily-keeps-its-progress", "partition", test_daily_keeps_its_progress);
  gui_add_test ("/documents/large-grid-leaves-the-history", "partition",
                test_large_grid_leaves_the_history);
  gui_add_test ("/documents/typed-endings", "product", test_typed_endings);
  gui_add_test ("/documents/refused-set-is-not-exported", "bingo",
                test_refused_set_is_not_exported);
  gui_add_test ("/documents/new-content-leaves-the-file", "partition",
                test_new_content_leaves_the_file);
  gui_add_test ("/documents/closing-asks", "product", test_closing_asks);
  gui_add_test ("/documents/refused-paste-leaves-the-file", "product",
                test_refused_paste_leaves_the_file);
  gui_add_test ("/documents/refused-text-is-left-out", "product", test_refused_text_is_left_out);
  gui_add_test ("/documents/refused-field-is-left-out", "product", test_refused_field_is_left_out);
  gui_add_test ("/documents/refused-text-is-kept", "partition", test_refused_text_is_kept);
  gui_add_test ("/documents/tab-dropped-on-the-board", "product", test_tab_dropped_on_the_board);
  gui_add_test ("/documents/tab-dropped-outside", "product", test_tab_dropped_outside);
  gui_add_test ("/documents/tab-dropped-on-another-puzzle", "product",
                test_tab_dropped_on_another_puzzle);
  gui_add_test ("/documents/documents-change-during-a-drag", "product",
                test_documents_change_during_a_drag);
  gui_add_test ("/documents/choices-are-remembered", "product", test_choices_are_remembered);
  return g_test_run ();
}
