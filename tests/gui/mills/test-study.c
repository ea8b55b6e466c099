/* SPDX-License-Identifier: MIT */

/* Studying a game, playing by other rules, and solving puzzles, in the real window. */

#include "mills-gui.h"
#include "puzzles/mills/model/mills-words.h"

#define CLUB_GAME                                                                                  \
  "[Event \"Club night\"]\n[White \"Ana\"]\n[Black \"Bob\"]\n\n"                                   \
  "1. d6 {The usual start} f4 2. b4 e4 3. g4 e5 4. e3 c5 5. d5 d7 6. b6 f6 7. b2xf6 f6 8. f2 d2 1-0"

static char *
dup_text (void)
{
  return mills_puzzle.serialize (gui_state ());
}

static void
try_a_side_line (void)
{
  gui_click ("first_button");
  gui_click_widget (gui_find_text_in ("moves", "e4"));
  click_points ("d2 g4");
  g_assert_nonnull (mills_branch_get_side_line (get_state ()->shown));
  gui_click ("comment_view");
  gui_type ("Also good, I think");
  gui_click ("move_menu_button");
  gui_click_text ("Mark the Move");
  gui_click_text ("Interesting (!?)");
  gui_wait_until (mills_ply_get_move_glyph (get_state ()->shown->data) == 5);
  gui_screenshot ("mills-side-line");

  gui_click ("promote_button");
  g_assert_null (mills_branch_get_side_line (get_state ()->shown));
  gui_press ("ctrl+z");
  gui_click ("main_line_button");
  g_assert_cmpuint (mills_game_get_length (get_state ()->game), ==, 16);
}

static void
retry_a_mistake (void)
{
  MillsMove played, best;

  gui_click ("review_button");
  gui_wait_until (gui_shows ("turning point"));
  gui_click ("first_button");
  gui_click ("next_turning_point_button");
  played = mills_branch_get_ply (get_state ()->shown)->move;
  best = mills_ply_get_mistake (get_state ()->shown->data)->best;
  g_assert_true (gui_shows ("Better: "));
  gui_screenshot ("mills-review");

  gui_click ("retry_button");
  gui_wait_until (gui_shows ("Find a better move."));
  g_assert_false (gui_shows ("Better: "));
  click_move (played);
  gui_wait_until (gui_shows ("That is not it."));
  gui_screenshot ("mills-retry");
  gui_click ("restart_button");
  click_move (best);
  gui_wait_until (gui_shows ("Solved!"));
  gui_click ("leave_button");

  gui_click ("refute_button");
  gui_click ("forward_button");
  g_assert_nonnull (mills_branch_get_side_line (get_state ()->shown));
}

static void
test_whole_study (void)
{

  g_autofree char *saved = test_scratch_path ("club.tessera");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  paste (CLUB_GAME);
  g_assert_true (gui_shows ("White has won"));
  try_a_side_line ();
  retry_a_mistake ();
  gui_click ("details_row");
  gui_type_over ("date_tag", "2026.12.30");
  gui_click ("flip_button");

  before = dup_text ();
  gui_press ("ctrl+s");
  gui_choose_file (saved);
  gui_wait_until (!tsr_document_is_modified (gui_document ()));
  tsr_session_close (gui_session (), gui_document ());
  gui_restart (NULL);
  gui_open (saved);
  gui_wait_for_text (before);

  after = dup_text ();
  test_assert_contains (after, "[Date \"2026.12.30\"]");
  test_assert_contains (after, "{The usual start [%review ");
  test_assert_contains (after, "(3. d2 g4!? {Also good, I think})");
  test_assert_contains (after, " 1-0");
  g_assert_true (get_state ()->settings.flipped);
  g_assert_true (gui_shows ("turning point"));
}

static MillsMove
choose_move (guint level)
{
  const MillsQuery query = mills_game_get_query (get_state ()->game, get_state ()->ply);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsMove move;

  g_assert_true (mills_choose_move (&query, level, 1, budget, &move));
  return move;
}

/* A stronger White against a beginner, and both by clicks.  */
static void
play_a_game (MillsPreset preset)
{
  g_autofree char *name = g_strdup_printf ("mills-preset-%u", preset);

  gui_click ("mode-2");
  gui_choose ("opponent_row", "Both Sides");
  gui_click ("new_game_button");
  gui_click ("rules_row");
  gui_choose ("preset_row", mills_words_preset (preset));
  if (preset == MILLS_TWELVE)
    gui_click ("double_takes_two_switch");
  gui_wait_until (get_state ()->tree->start.rules.preset == preset);

  while (!mills_state_is_over (get_state ()))
    {
      click_move (
          choose_move (mills_state_get_position (get_state ())->turn == MILLS_WHITE ? 2 : 0));
      gui_wait_until (shows_current_move ());
      if (get_state ()->ply == 11)
        gui_screenshot (name);
    }
  g_assert_cmpuint (get_state ()->ply, >, 11);
  g_assert_true (gui_shows (mills_words_end_reason (
      mills_state_get_ending (get_state ()), mills_state_get_position (get_state ())->turn)));
}

static void
test_twelve (void)
{
  play_a_game (MILLS_TWELVE);
}

static void
test_morabaraba (void)
{
  play_a_game (MILLS_MORABARABA);
}

static void
test_lasker (void)
{
  play_a_game (MILLS_LASKER);
}

static void
test_six (void)
{
  play_a_game (MILLS_SIX);
}

static const MillsExercise *
get_exercise (void)
{
  return &g_array_index (get_state ()->exercises, MillsExercise, get_state ()->exercise);
}

static void
test_puzzles (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;

  paste ("[]; rules six");
  gui_click ("mode-3");
  gui_choose ("grade_row", "Easy");
  gui_fill ("length_row", "2");
  gui_click ("make_button");
  gui_wait_until (gui_shows ("win in 2 moves"));
  gui_screenshot ("mills-train");

  click_move (get_exercise ()->solution[0]);
  gui_wait_until (get_board_state ()->ply == 2);
  gui_click ("reveal_button");
  gui_click ("reveal_button");
  gui_click ("reveal_button");
  g_assert_true (mills_state_is_over (get_board_state ()));

  gui_click ("next_puzzle_button");
  click_move (get_exercise ()->solution[0]);
  gui_wait_until (gui_shows ("Solved at the first try"));
  gui_restart (NULL);
  g_assert_true (gui_shows ("Puzzle 2 of 2 · Solved: 1"));

  gui_click ("worksheet_button");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  test_assert_contains (pages[0], "Only one move holds the draw.");
  test_assert_contains (pages[1], "Answer 2");
}

static void
test_counting (void)
{
  g_autofree char *answer = NULL;

  gui_click ("mode-3");
  gui_choose ("goal_row", "Count the Mills");
  gui_click ("make_button");
  gui_wait_until (gui_shows ("How many mills"));
  gui_fill ("count_row", "19");
  gui_click ("check_count_button");
  g_assert_true (gui_shows ("That is not it."));

  answer = g_strdup_printf ("%u", mills_exercise_count_mills (get_exercise ()));
  gui_fill ("count_row", answer);
  gui_click ("check_count_button");
  g_assert_true (gui_shows ("Solved!"));
  gui_screenshot ("mills-train-count");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/mills/study/whole", "mills", test_whole_study);
  gui_add_test ("/mills/rules/twelve", "mills", test_twelve);
  gui_add_test ("/mills/rules/morabaraba", "mills", test_morabaraba);
  gui_add_test ("/mills/rules/lasker", "mills", test_lasker);
  gui_add_test ("/mills/rules/six", "mills", test_six);
  gui_add_test ("/mills/train/puzzles", "mills", test_puzzles);
  gui_add_test ("/mills/train/counting", "mills", test_counting);
  return g_test_run ();
}
