/* SPDX-License-Identifier: MIT */

#include "mills-gui.h"
#include "puzzles/mills/figures/mills-figure.h"

#define WIN_IN_THREE "white d5 e3 g7; black e5 f2 g1"

static void
drag_man (const char *from, const char *to)
{
  gui_drag_targets ((guint[]){ test_point (from), test_point (to) }, 2);
}

static void
assert_text (const char *expected)
{
  g_autofree char *text = mills_puzzle.serialize (gui_state ());

  g_assert_cmpstr (text, ==, expected);
}

static TsrRunner *
get_runner (void)
{
  return tsr_document_get_runner (gui_document ());
}

static void
test_count_by_mouse (void)
{
  const TsrPalette *palette = tsr_palette_get (FALSE, FALSE);
  TsrRect corner;

  gui_wait_until (gui_shows ("2 mills"));
  gui_screenshot ("mills-count");

  gui_click ("clear_button");
  click_points ("a4 b4 c5 d1 d1 g7 g7 g7 e3");
  gui_click_target (test_point ("e3"), GDK_BUTTON_SECONDARY);
  assert_text ("white a4 b4 c5; black d1; turn white; hand 6 8");
  gui_wait_until (gui_shows ("No mills"));
  g_assert_cmpuint (gui_count_exported_pixels (palette->strong[TSR_HUE_BLUE]), ==, 0);

  drag_man ("c5", "c4");
  gui_wait_until (gui_shows ("1 mill"));
  g_assert_cmpuint (gui_count_exported_pixels (palette->strong[TSR_HUE_BLUE]), >, 500);

  corner = mills_figure.locate_target (tsr_board_get_scene (gui_board ()), test_point ("a4"));
  gui_drag_points ((TsrPoint[]){ tsr_rect_center (corner), { 1, corner.y } }, 2);
  assert_text ("white b4 c4; black d1; turn white; hand 7 8");
  gui_press ("ctrl+z");
  gui_wait_until (gui_shows ("1 mill"));
}

static void
test_count_by_keyboard (void)
{
  paste ("[]");
  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  tsr_model_set_cursor (gui_model (), test_point ("a7"));
  gui_press ("b Right b Right space space Down w Down w Delete");
  assert_text ("white g4; black a7 d7 g7; turn white; hand 8 6");
  gui_wait_until (gui_shows ("1 mill"));
}

static void
test_tenth_man (void)
{
  const char *full =
      "white a1 a4 a7 b2 b4 b6 c3 c4 c5; black e3 e4 e5 f2 f4 f6 g1 g4 g7; turn white; hand 0 0";

  paste (full);
  click_points ("d1");
  gui_wait_until (gui_shows ("White already has all the men"));
  assert_text (full);
}

static void
test_live_analysis (void)
{
  const MillsAnalysis *analysis;

  paste ("white a1 a4 a7 b2 b6 e4; black c3 d1 d5 d7 f2 f6 g4; hand 0 1");
  gui_click ("mode-1");
  gui_wait_until ((analysis = mills_result_get_analysis (tsr_runner_get_result (get_runner ()))) !=
                      NULL &&
                  analysis->depth >= 6);
  g_assert_true (gui_shows ("Estimate"));
  g_assert_true (gui_shows ("a4↔b4"));

  gui_click ("pause_button");
  g_assert_false (tsr_runner_is_running (get_runner ()));
  g_assert_true (gui_shows ("Estimate"));
  gui_screenshot ("mills-analyse");
  g_assert_cmpuint (gui_count_exported_pixels (tsr_palette_get (FALSE, FALSE)->accent), >, 500);

  gui_click ("pause_button");
  g_assert_true (tsr_runner_is_running (get_runner ()));
  gui_press ("alt+3");
  gui_wait_until (tsr_runner_count_workers () == 0);
  gui_press ("alt+2");
  g_assert_true (tsr_runner_is_running (get_runner ()));
  gui_click ("mode-0");
  gui_wait_until (tsr_runner_count_workers () == 0);
}

static void
test_proved_analysis (void)
{
  const MillsAnalysis *analysis;
  MillsMoveText best;

  paste (WIN_IN_THREE);
  gui_click ("mode-1");
  analysis = mills_result_get_analysis (gui_result ());
  best = mills_write_move (analysis->moves[0]);
  g_assert_true (gui_shows ("White wins in 3"));
  gui_screenshot ("mills-proved");

  gui_click_text (best.text);
  gui_wait_until (gui_shows ("White wins in 2"));
  g_assert_cmpuint (get_state ()->ply, ==, 1);
}

static void
test_set_up (void)
{
  paste (WIN_IN_THREE);
  gui_click ("mode-1");
  gui_choose ("turn_row", "Black");
  gui_fill ("white_hand", "2");
  gui_click ("edit_switch");
  click_points ("a1");
  assert_text ("white a1 d5 e3 g7; black e5 f2 g1; turn black; hand 2 0");

  gui_click_text ("Open Twos");
  gui_screenshot ("mills-set-up");
  g_assert_cmphex (get_state ()->settings.features, ==,
                   mills_default_settings.features & ~(1U << MILLS_OPEN_TWO));
}

static void
test_building_tables_stops (void)
{
  paste ("white a1 a4; black d1 d2 g7");
  gui_click ("mode-1");
  g_assert_false (gui_shows ("Endgames of up to 8 men"));
  gui_click ("build_button");
  gui_wait_until (gui_shows ("Memory: 2.7"));
  gui_screenshot ("mills-solve-all");
  gui_click_text ("Solve");
  gui_click_text ("Stop");
  gui_wait_until (tsr_runner_count_workers () == 0);
  g_assert_cmpuint (mills_get_reach (MILLS_STANDARD_RULES).n_men, <, MILLS_ENDGAME_MEN);
  g_assert_true (gtk_widget_is_sensitive (gui_find ("build_button")));
}

/* White builds two mills that share a man, while Black shuffles about. */
static void
test_game_of_two_people (void)
{
  gui_click ("mode-2");
  gui_choose ("opponent_row", "Both Sides");
  gui_click ("new_game_button");

  click_points ("a1 g7 a4 g4 a7");
  g_assert_true (gui_shows ("removes a black man"));
  gui_screenshot ("mills-removal");
  click_points ("g7 g7 b2 e3 b6 e5 d1 d5 g1 d5 d5 c3 f2 c5 d7");
  g_assert_cmpuint (mills_state_get_position (get_state ())->hand[MILLS_BLACK], ==, 0);

  drag_man ("a4", "b4");
  click_points ("d7 f2 f4 b4");
  gui_screenshot ("mills-play");
  click_points ("a4 f4 e3 d3 a4 b4 d3 e5 e4 b4 a4 e4");
  g_assert_true (gui_shows ("Black has three men"));
  click_points ("g4 d2 a4 b4 d2");

  g_assert_cmpstr (mills_write_result (mills_game_get_result (get_state ()->game)), ==, "1-0");
  g_assert_true (gui_shows ("White has won"));
  g_assert_true (gui_shows ("Black has fewer than three men."));
}

static void
test_against_the_computer (void)
{
  gui_click ("mode-2");
  gui_click ("new_game_button");
  click_points ("d6");
  gui_wait_until (get_state ()->ply == 2);

  /* The reply is part of the same step, or undo would only make the computer move again. */
  gui_press ("ctrl+z");
  g_assert_cmpuint (get_state ()->ply, ==, 0);
  gui_press ("ctrl+shift+z");
  g_assert_cmpuint (get_state ()->ply, ==, 2);

  gui_click ("take_back_button");
  g_assert_cmpuint (mills_game_get_length (get_state ()->game), ==, 0);
  gui_choose ("opponent_row", "Black");
  gui_wait_until (get_state ()->ply == 1);
}

static void
follow_hint (void)
{
  MillsMove move;

  gui_click ("hint_button");
  gui_wait_until (gui_shows ("Hint: "));
  gui_screenshot ("mills-hint");
  move = mills_result_get_analysis (tsr_board_get_scene (gui_board ())->result)->line[0];
  gui_drag_targets ((guint[]){ move.from, move.to }, 2);
  if (move.removed != 0)
    gui_click_target (g_bit_nth_lsf (move.removed, -1), GDK_BUTTON_PRIMARY);
}

static void
test_hints_win_a_won_game (void)
{
  gui_click ("mode-2");
  paste (WIN_IN_THREE);

  while (mills_state_get_ending (get_state ()).reason == MILLS_NOT_OVER)
    {
      follow_hint ();
      gui_wait_until (!mills_state_is_computers_turn (get_state ()));
    }
  g_assert_cmpuint (get_state ()->ply, ==, 3);
  g_assert_true (gui_shows ("White has won"));
}

/* On a fresh profile, the computer has six men against four and has to find a win in 47. */
static void
test_long_ending_is_won (void)
{
  gui_click ("mode-2");
  gui_choose ("level_row", "Master");
  gui_choose ("opponent_row", "Both Sides");
  paste ("white a1 c5 f4 b6 d2 e5; black b2 c3 g4 b4; turn white; hand 0 0");
  gui_wait_until (gui_shows ("Building the endgame table"));
  gui_choose ("opponent_row", "Black");

  while (mills_state_get_ending (get_state ()).reason == MILLS_NOT_OVER)
    if (mills_state_is_computers_turn (get_state ()))
      gui_wait_until (!mills_state_is_computers_turn (get_state ()) ||
                      mills_state_get_ending (get_state ()).reason != MILLS_NOT_OVER);
    else
      follow_hint ();

  g_assert_true (gui_shows ("White has won"));
  g_assert_cmpuint (get_state ()->ply, ==, 47);
  gui_wait_until (gui_shows ("Endgames of up to 10 men"));
}

static void
test_move_list (void)
{
  gui_click ("mode-2");
  paste ("1. d6 f2 2. f6 b6 3. f4 d2");
  gui_click ("back_button");
  g_assert_cmpuint (get_state ()->ply, ==, 5);
  g_assert_false (tsr_runner_is_running (get_runner ()));

  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  gui_press ("Home Page_Down Page_Down Page_Up");
  assert_text ("1. d6 {[%shown]} f2\n2. f6 b6\n3. f4 d2 *");
  gui_click_widget (gui_find_text_in ("moves", "b6"));
  g_assert_cmpuint (get_state ()->ply, ==, 4);
  g_assert_cmpuint (mills_game_get_length (get_state ()->game), ==, 6);

  gui_restart (NULL);
  g_assert_cmpint (get_state ()->settings.mode, ==, MILLS_MODE_PLAY);
  g_assert_cmpuint (get_state ()->ply, ==, 4);
  gui_click ("move_menu_button");
  gui_click_text ("Delete From This Move On");
  gui_wait_until (mills_game_get_length (get_state ()->game) == 3);
}

static void
test_long_move_list (void)
{
  g_autofree char *record = test_long_record (877);

  paste (record);
  gui_wait_until (shows_current_move ());
  gui_press ("Home Page_Down");
  gui_wait_until (shows_current_move ());
  gui_press ("End Page_Up");
  gui_wait_until (shows_current_move ());
  gui_restart (NULL);
  gui_wait_until (shows_current_move ());

  /* The arrows move within the list, and Tab leaves it at once. */
  gui_click_widget (gui_search (is_current_move, NULL));
  gui_press ("Up Up Left space");
  gui_wait_until (get_state ()->ply == 871);
  gui_press ("Tab");
  g_assert_true (gtk_widget_is_focus (gui_find ("first_button")));
  gui_press ("shift+Tab shift+Tab");
  g_assert_null (gtk_widget_get_focus_child (gui_find ("moves")));
}

static void
test_new_game_leaves_the_file (void)
{
  g_autofree char *path = test_scratch_path ("game.tessera");
  g_autofree char *saved = test_make_document ("mills", "1. d6 f2 2. f6 b6");
  g_autoptr (TsrDocument) game = NULL;

  test_write_file (path, saved);
  gui_open (path);
  game = g_object_ref (gui_document ());
  gui_click ("mode-2");
  gui_click ("first_button");
  g_assert_cmpuint (get_state ()->ply, ==, 0);

  gui_click ("new_game_button");
  click_points ("a1");
  g_assert_null (tsr_document_get_file (gui_document ()));
  g_assert_nonnull (tsr_document_get_file (game));
  g_assert_false (tsr_document_is_modified (game));

  /* It is closed with the computer's move on the way. */
  tsr_session_close (gui_session (), gui_document ());
  g_assert_true (gui_document () == game);
  g_assert_cmpuint (mills_game_get_length (get_state ()->game), ==, 4);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  g_autofree char *read = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  g_string_assign (text, read);
}

static void
test_copy_before_removal (void)
{
  const char *sanmill = "********/OOO@@*@O/******** w p r 4 5 3 6 1 0 0 0 0 0 0 0 4";
  g_autoptr (GString) copied = g_string_new (NULL);

  gui_click ("mode-2");
  paste ("1. d6 f2 2. f6 d2 3. f4 b4");
  click_points ("b6");
  gui_click ("move_menu_button");
  gui_click_text ("Copy Sanmill Position");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (gui_board ())), NULL,
                                 on_clipboard_read, copied);
  gui_wait_until (copied->len > 0);
  g_assert_cmpstr (copied->str, ==, sanmill);

  gui_click ("new_game_button");
  gui_paste (copied->str);
  gui_wait_for_text (sanmill);
  click_points ("d2");
  g_assert_cmpuint (
      mills_set_count (mills_game_get_position (get_state ()->game, 1)->men[MILLS_BLACK]), ==, 2);
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/mills/count/mouse", "mills", test_count_by_mouse);
  gui_add_test ("/mills/count/keyboard", "mills", test_count_by_keyboard);
  gui_add_test ("/mills/count/tenth-man", "mills", test_tenth_man);
  gui_add_test ("/mills/analyse/live", "mills", test_live_analysis);
  gui_add_test ("/mills/analyse/proved", "mills", test_proved_analysis);
  gui_add_test ("/mills/analyse/set-up", "mills", test_set_up);
  gui_add_test ("/mills/analyse/tables", "mills", test_building_tables_stops);
  gui_add_test ("/mills/play/two-people", "mills", test_game_of_two_people);
  gui_add_test ("/mills/play/computer", "mills", test_against_the_computer);
  gui_add_test ("/mills/play/hints", "mills", test_hints_win_a_won_game);
  gui_add_test ("/mills/play/long-ending", "mills", test_long_ending_is_won);
  gui_add_test ("/mills/play/move-list", "mills", test_move_list);
  gui_add_test ("/mills/play/long-move-list", "mills", test_long_move_list);
  gui_add_test ("/mills/play/new-game", "mills", test_new_game_leaves_the_file);
  gui_add_test ("/mills/play/copy", "mills", test_copy_before_removal);

  return g_test_run ();
}
