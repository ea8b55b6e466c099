/* SPDX-License-Identifier: MIT */

#include "gui/support/gui-driver.h"
#include "puzzles/partition/figures/partition-play-figure.h"
#include "puzzles/partition/operations/partition-explanation.h"
#include "puzzles/partition/operations/partition-hint-text.h"
#include "puzzles/partition/operations/partition-play.h"

/* 1a 5a 6b
 * 7c 9a 0b
 * 8c 0c 9b */
#define SMALL "156/790/809 3"

static const PartitionState *
get_state (void)
{
  return gui_state ();
}

static const PartitionPlayOverlay *
get_overlay (void)
{
  return tsr_board_get_scene (gui_board ())->overlay;
}

static const PartitionRegions *
get_regions (void)
{
  return get_overlay ()->painting->regions;
}

static PartitionMark
get_mark (guint a, guint b)
{
  return get_state ()->game->marks[partition_edge_between (&get_state ()->grid, a, b)];
}

static void
enter (const char *puzzle, const char *mode_button)
{
  gui_paste (puzzle);
  gui_click (mode_button);
  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
}

static void
click_edge (guint a, guint b, guint button)
{
  const TsrPoint from = partition_locate_middle (&get_state ()->grid, a);
  const TsrPoint to = partition_locate_middle (&get_state ()->grid, b);

  gui_click_point ((TsrPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 }, button);
}

static void
test_by_mouse (void)
{
  enter (SMALL, "mode-1");
  g_assert_null (tsr_runner_get_result (tsr_document_get_runner (gui_document ())));

  gui_drag_targets ((guint[]){ 0, 1, 2 }, 3);
  g_assert_cmpuint (get_regions ()->n_broken, ==, 1);
  gui_click_target (2, GDK_BUTTON_SECONDARY);
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_click_target (4, GDK_BUTTON_PRIMARY);
  g_assert_true (gui_shows ("Finished groups: 1 of 3"));

  click_edge (3, 6, GDK_BUTTON_SECONDARY);
  g_assert_cmpint (get_mark (3, 6), ==, PARTITION_MARK_JOIN);
  g_assert_false (gui_shows ("Solved in"));
  click_edge (7, 8, GDK_BUTTON_PRIMARY);
  gui_wait_until (gui_shows ("You used no hints."));

  gui_press ("ctrl+z");
  g_assert_false (gui_shows ("Solved in"));
  gui_press ("ctrl+y");
  gui_wait_until (gui_shows ("Solved in"));

  gui_click ("restart_button");
  g_assert_true (gui_shows ("Finished groups: 0 of 3"));
}

static void
test_by_keyboard (void)
{
  enter (SMALL, "mode-1");

  gui_press ("Home shift+Right shift+Right Delete Left space Down space");
  g_assert_cmpuint (get_regions ()->n_finished, ==, 1);
  gui_press ("Left ctrl+shift+Down ctrl+Left");
  g_assert_cmpint (get_mark (3, 6), ==, PARTITION_MARK_JOIN);
  gui_press ("c");
  gui_wait_until (gui_shows ("Right so far"));
  gui_press ("End ctrl+Left");
  g_assert_cmpint (get_mark (7, 8), ==, PARTITION_MARK_BORDER);
  gui_wait_until (gui_shows ("You had help from a check"));
}

static void
take_hint (void)
{
  gui_press ("h");
  gui_wait_until (gui_shows ("Look at the"));
  gui_press ("h h h");
}

static void
test_hints (void)
{
  gboolean has_stepped = FALSE;
  guint n_hints;

  enter ("950885/090419/912493/960975/585762/008809 6", "mode-1");
  gui_click ("hint_button");
  gui_wait_until (gui_shows ("Look at the"));
  g_assert_false (gui_shows ("A group is 6"));
  gui_click_text ("Why?");
  g_assert_true (gui_shows ("A group is 6"));
  gui_click_text ("Show the Move");
  gui_click_text ("Make the Move");

  for (n_hints = 1; !partition_regions_are_solved (get_regions ()); n_hints++)
    {
      gui_press ("h");
      gui_wait_until (get_overlay ()->hint.hint != NULL);
      gui_press ("h");
      if (!has_stepped && get_overlay ()->hint.hint->n_groups > 1)
        {
          g_assert_true (gui_shows ("Outlined group 1 of"));
          gui_screenshot ("partition-play-hint");
          gui_press ("Page_Down");
          g_assert_true (gui_shows ("Outlined group 2 of"));
          gui_click ("previous_group_button");
          g_assert_cmpuint (get_overlay ()->hint.group, ==, 0);
          gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
          has_stepped = TRUE;
        }
      gui_press ("h h");
    }
  g_assert_true (has_stepped);
  g_assert_cmpuint (get_state ()->game->info.hints, ==, n_hints);
  gui_screenshot ("partition-play-solved");
}

/* Steps through the explanation that is open, and pictures each technique that is not in @seen. */
static guint
read_steps (guint seen)
{
  const PartitionExplanation *explanation =
      (const PartitionExplanation *) tsr_board_get_scene (gui_board ())->result;

  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  for (guint frame = 0; frame < explanation->frames->len; frame++)
    {
      const PartitionFrame at = g_array_index (explanation->frames, PartitionFrame, frame);
      const PartitionHint *hint = partition_explanation_get_step (explanation, at.step);
      g_autofree char *name =
          g_strconcat ("partition-technique-", partition_technique_get_id (hint->technique), NULL);

      g_assert_true (gui_shows (partition_technique_get_title (hint->technique)));
      if (!(seen >> hint->technique & 1) && (hint->technique != PARTITION_TECHNIQUE_CUT_OFF ||
                                             hint->groups[at.group].pocket->len > 0))
        {
          gui_capture (name);
          seen |= 1U << hint->technique;
        }
      gui_press ("Page_Down");
    }
  g_assert_true (gui_shows ("Solved!"));
  return seen;
}

static void
test_explain (void)
{
  static const char *const puzzles[] = { "73012/81695/02313/07499 4",
                                         "67632/50209/40258/97165/00076 5", "11/11 2" };
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;
  guint seen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      enter (puzzles[i], "mode-0");
      gui_click ("explain_button");
      gui_wait_until (gui_shows ("Step 1 of"));
      seen = read_steps (seen);
    }
  g_assert_cmphex (seen, ==, (1U << PARTITION_N_TECHNIQUES) - 1);

  gui_click ("export_steps_button");
  gui_wait_until (gui_dialog () != NULL);
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  test_assert_contains (pages[0], "Step 1 of");
  test_assert_contains (pages[g_strv_length (pages) - 1], "Solved!");
  gui_click ("close_steps_button");
  g_assert_null (tsr_board_get_scene (gui_board ())->result);
}

static void
test_going_back (void)
{
  enter ("04692/87363/14714/90316/48720 5", "mode-1");
  take_hint ();
  take_hint ();
  gui_drag_targets ((guint[]){ 15, 20, 21, 22 }, 4);
  gui_drag_targets ((guint[]){ 13, 14, 19 }, 3);
  click_edge (11, 12, GDK_BUTTON_PRIMARY);

  gui_click ("check_button");
  gui_wait_until (gui_shows ("There is a mistake"));
  gui_screenshot ("partition-play-mistake");
  gui_click ("card_button");
  g_assert_cmpint (get_mark (15, 20), ==, PARTITION_MARK_BORDER);
  g_assert_cmpint (get_mark (13, 14), ==, PARTITION_MARK_NONE);
  g_assert_cmpint (get_mark (11, 12), ==, PARTITION_MARK_NONE);
  g_assert_cmpuint (get_state ()->game->info.hints, ==, 2);
  gui_click ("check_button");
  gui_wait_until (gui_shows ("Right so far"));

  gui_click ("reveal_button");
  gui_answer ("Cancel");
  g_assert_false (gui_shows ("This is a solution"));
  gui_click ("reveal_button");
  gui_answer ("Show Solution");
  gui_wait_until (gui_shows ("This is a solution"));
  g_assert_false (gui_shows ("Solved in"));
  gui_click ("card_button");
  gui_wait_until (gui_shows ("Step 1 of"));
}

static void
test_clock (void)
{
  guint seconds;

  enter (SMALL, "mode-1");
  gui_drag_targets ((guint[]){ 0, 1 }, 2);
  gui_drag_targets ((guint[]){ 1, 4 }, 2);
  gui_wait_until (!gui_shows ("0:00"));
  gui_click ("clock_button");
  g_assert_false (gui_shows ("0:0"));
  seconds = get_state ()->game->info.seconds;
  g_assert_cmpuint (seconds, >, 0);

  gui_press ("ctrl+z");
  gui_restart (NULL);
  g_assert_cmpuint (get_state ()->game->info.seconds, >=, seconds);
  g_assert_cmpint (get_mark (0, 1), ==, PARTITION_MARK_JOIN);
  g_assert_false (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gui_find ("clock_button"))));
}

static void
test_new_games (void)
{
  enter (SMALL, "mode-1");
  gui_click ("daily_button");
  gui_wait_until (get_state ()->game != NULL && get_state ()->game->info.day > 0);

  gui_click_text ("New Puzzles");
  gui_fill ("request_rows", "11");
  gui_fill ("request_columns", "11");
  g_assert_true (gui_shows ("does not divide"));
  g_assert_false (gtk_widget_is_sensitive (gui_find ("generate_button")));
  gui_fill ("request_rows", "4");
  gui_fill ("request_columns", "6");
  gui_choose ("request_groups", "4 groups of 6");
  gui_choose ("request_difficulty", "Medium");
  gui_click ("generate_button");
  gui_wait_until (get_state ()->grid.rows == 4);
  g_assert_cmpuint (get_state ()->grid.groups, ==, 4);
  g_assert_cmpint (get_state ()->game->info.difficulty, ==, PARTITION_MEDIUM);
  gui_screenshot ("partition-play-new");
}

static void
test_cancelled_generation (void)
{
  enter (SMALL, "mode-1");

  /* No event is handled between these two, so the edit is sure to come before the puzzle. */
  g_signal_emit_by_name (gui_find ("generate_button"), "clicked");
  tsr_document_edit (gui_document (), partition_state_with_cell (get_state (), 0, 4));
  gui_wait_until (tsr_runner_count_workers () == 0);
  gui_settle ();
  g_assert_cmpuint (get_state ()->grid.rows, ==, 3);
  g_assert_cmpuint (get_state ()->grid.cells[0], ==, 4);
}

static void
test_booklet (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;

  enter (SMALL, "mode-1");
  gui_click ("booklet_button");
  gui_wait_until (gui_dialog () != NULL);
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  test_assert_contains (pages[0], "Puzzle 1");
  test_assert_contains (pages[g_strv_length (pages) - 1], "Answer 12");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/partition-play/by-mouse", "partition", test_by_mouse);
  gui_add_test ("/partition-play/by-keyboard", "partition", test_by_keyboard);
  gui_add_test ("/partition-play/hints", "partition", test_hints);
  gui_add_test ("/partition-play/explain", "partition", test_explain);
  gui_add_test ("/partition-play/going-back", "partition", test_going_back);
  gui_add_test ("/partition-play/clock", "partition", test_clock);
  gui_add_test ("/partition-play/new-games", "partition", test_new_games);
  gui_add_test ("/partition-play/cancelled-generation", "partition", test_cancelled_generation);
  gui_add_test ("/partition-play/booklet", "partition", test_booklet);
  return g_test_run ();
}
