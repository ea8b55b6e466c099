/* SPDX-License-Identifier: MIT */

/* Making puzzles, and publishing a collection of them. */

#include "gui/support/gui-driver.h"
#include "puzzles/partition/operations/partition-setting.h"

#define TITLE "Rain & <b>Shine</b>"

static const PartitionState *
get_state (void)
{
  return gui_state ();
}

static const PartitionReport *
get_report (void)
{
  return gui_result ();
}

static void
create (const char *puzzle)
{
  gui_paste (puzzle);
  gui_click ("mode-2");
}

static void
test_fixes (void)
{
  const TsrState *before;

  create ("12345/54321/12345/54321/33333 5");
  g_assert_nonnull (get_report ()->contested);
  gui_screenshot ("partition-set");
  before = gui_state ();
  gui_click_text ("Preview");
  g_assert_true (tsr_model_get_figure (gui_model ()) == &partition_proposal_figure);
  gui_screenshot ("partition-set-preview");
  gui_click ("cancel_proposal_button");
  g_assert_true (gui_state () == before);
  g_assert_true (tsr_model_get_figure (gui_model ()) == &partition_report_figure);

  gui_click_text ("Preview");
  gui_click ("apply_button");
  gui_wait_until (gui_shows ("Exactly one solution"));
  g_assert_cmpuint (tsr_board_get_scene (gui_board ())->step, ==, 0);
  gui_click ("solution_toggle");
  g_assert_cmpuint (tsr_board_get_scene (gui_board ())->step, ==, 1);
}

/* The click takes the focus from the field, whose number does away with the proposals. */
static void
test_preview_after_typing (void)
{
  create ("12345/54321/12345/54321/33333 5");
  gui_find_text ("Preview");
  gui_type_over ("rows_spin", "4");
  gui_click_text ("Preview");
  gui_wait_for_text ("12345\n54321\n12345\n54321\n5");
}

static void
test_outline (void)
{
  create ("00000/00000/00000/00000/00000 5");
  gui_click_text ("Outline");
  gui_drag_targets ((guint[]){ 0, 2 }, 2);
  gui_click_target (1, GDK_BUTTON_PRIMARY);
  gui_click_target (12, GDK_BUTTON_PRIMARY);
  gui_click ("fill_outline_button");
  gui_wait_until (gui_shows ("Change the outline or the number of groups"));
  gui_drag_targets ((guint[]){ 23, 24 }, 2);
  gui_wait_for_text (".0.00\n00000\n00.00\n00000\n000..\n5");

  gui_click ("fill_outline_button");
  gui_find ("apply_button");
  gui_screenshot ("partition-set-outline");
  gui_click ("another_button");
  gui_click ("apply_button");
  gui_wait_until (gui_shows ("It is easy"));
  g_assert_cmpstr (get_report ()->count, ==, "1");
  g_assert_cmpuint (get_state ()->grid.cells[12], ==, PARTITION_HOLE);
}

static void
test_drawn_groups (void)
{
  static const guint groups[][4] = {
    { 0, 1, 5, 6 }, { 2, 3, 7, 11 }, { 4, 8, 12, 13 }, { 9, 10, 14, 15 }
  };

  create ("0000/0000/0000/0000 4");
  gui_click_widget (gtk_widget_get_last_child (gui_find ("tool_switcher")));
  gui_drag_targets (groups[0], 4);
  gui_drag_targets (groups[1], 3);
  gui_screenshot ("partition-set-groups");
  gui_click ("fill_groups_button");
  gui_wait_until (gui_shows ("The groups must be connected"));

  gui_restart (NULL);
  gui_click_widget (gtk_widget_get_last_child (gui_find ("tool_switcher")));
  gui_drag_targets (groups[1] + 2, 2);
  gui_drag_targets (groups[2], 4);
  gui_click ("fill_groups_button");
  gui_click ("apply_button");
  gui_wait_until (gui_shows ("Exactly one solution"));
  for (guint i = 0; i < 16; i++)
    g_assert_cmpuint (get_report ()->solutions[0][groups[i / 4][i % 4]], ==, i / 4);
}

static guint
count_puzzles (void)
{
  return get_state ()->collection != NULL ? get_state ()->collection->entries->len : 0;
}

static const PartitionEntry *
get_entry (guint index)
{
  return partition_collection_get (get_state ()->collection, index);
}

static void
test_collection (void)
{
  g_autofree char *path = test_scratch_path ("book.tessera");
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GBytes) html = NULL;
  g_auto (GStrv) pages = NULL;

  create ("156/790/809 3");
  gui_click ("new_collection_button");
  gui_wait_until (gui_shows ("no puzzles yet"));
  gui_type_over ("collection_title", TITLE);
  gui_type_over ("collection_author", "Class 4");
  gui_click ("add_generated_button");
  gui_wait_until (count_puzzles () == 12);

  gui_click_text ("• Untitled");
  gui_wait_until (gui_shows ("Exactly one solution"));
  gui_click ("collect_button");
  gui_wait_until (count_puzzles () == 13);
  gui_type_over ("entry_title", "Warm-Up");
  gui_click ("move_up_button");
  g_assert_cmpstr (get_entry (11)->title, ==, "Warm-Up");
  gui_click ("sort_button");
  g_assert_cmpstr (get_entry (0)->title, ==, "Warm-Up");
  gui_click_text ("Puzzle 2 · Easy · 5×5");
  gui_click ("remove_button");
  g_assert_cmpuint (count_puzzles (), ==, 12);
  gui_press ("ctrl+z");
  g_assert_cmpuint (count_puzzles (), ==, 13);
  gui_screenshot ("partition-collection");

  gui_press ("ctrl+s");
  gui_choose_file (path);
  gui_wait_until (gui_shows ("Saved “book.tessera”"));
  gui_press ("ctrl+w");
  gui_wait_until (count_puzzles () == 0);
  gui_restart (NULL);
  gui_open (path);
  gui_wait_until (count_puzzles () == 13);
  g_assert_cmpstr (get_state ()->collection->title, ==, TITLE);

  gui_click ("publish_button");
  gui_wait_until (gui_shows ("Page 1 of"));
  gui_click ("next_page_button");
  gui_wait_until (gui_shows ("Page 2 of"));
  gui_click ("previous_page_button");
  gui_capture ("partition-collection-print");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  test_assert_contains (pages[0], TITLE);
  test_assert_contains (pages[0], "Class 4");
  test_assert_contains (pages[0], "1. Warm-Up");
  test_assert_contains (pages[g_strv_length (pages) - 1], "Answer 13");

  html = gui_export ("HTML");
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (html, NULL), (gssize) g_bytes_get_size (html),
                                  "<title>Rain &amp; &lt;b&gt;"));
  g_assert_null (
      g_strstr_len (g_bytes_get_data (html, NULL), (gssize) g_bytes_get_size (html), "<b>"));
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/partition-setting/fixes", "partition", test_fixes);
  gui_add_test ("/partition-setting/preview-after-typing", "partition", test_preview_after_typing);
  gui_add_test ("/partition-setting/outline", "partition", test_outline);
  gui_add_test ("/partition-setting/drawn-groups", "partition", test_drawn_groups);
  gui_add_test ("/partition-setting/collection", "partition", test_collection);
  return g_test_run ();
}
