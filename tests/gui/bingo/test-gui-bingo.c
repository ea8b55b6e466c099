/* SPDX-License-Identifier: MIT */

#include "gui/support/gui-driver.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-cards.h"
#include "puzzles/bingo/operations/bingo-claim.h"

#define FORMAT bingo_format_get (BINGO_KIND_75)

#define BALL(number) ((number) -1)
#define CALL(number) (75 + (number) -1)
#define CARD "1 16 42 46 61 2 17 34 47 62 3 18 48 63 4 19 40 49 64 5 20 41 50 65"

static const BingoState *
get_state (void)
{
  return gui_state ();
}

static void
assert_calls (const BingoCalls *calls, const char *expected)
{
  g_autofree char *text = bingo_calls_to_string (FORMAT, calls);

  g_assert_cmpstr (text, ==, expected);
}

static guint
count_winning_pixels (void)
{
  g_autoptr (GBytes) png = gui_export ("PNG");
  g_autoptr (cairo_surface_t) image = test_decode_png (png);

  return test_count_pixels (image, tsr_palette_get (FALSE, FALSE)->success);
}

static void
test_best_card (void)
{
  guint n_when_won;

  g_assert_cmpuint (((const BingoBest *) gui_result ())->win.call, ==, 8);
  gui_screenshot ("bingo-best");

  gui_click ("clear_calls");
  gui_click_target (BALL (61), 1);
  gui_click_target (BALL (2), 1);
  gui_wait_until (gui_shows ("No card can win"));
  gui_screenshot ("bingo-none");

  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  gui_press ("Down Return");
  gui_type ("n36 47\n");
  assert_calls (&get_state ()->calls, "O61 B2 I17 N36 G47");
  gui_wait_until (gui_shows ("Wins on call 5"));
  n_when_won = count_winning_pixels ();

  gtk_widget_grab_focus (gui_find ("replay"));
  gui_press ("Left");
  g_assert_cmpuint (tsr_board_get_scene (gui_board ())->step, ==, 4 + 1);
  g_assert_cmpuint (count_winning_pixels () + 5000, <, n_when_won);
}

static void
test_editing (void)
{
  gui_paste ("B1 I16 N31 G46 O61");
  gui_drag_targets ((const guint[]){ CALL (3), CALL (4), CALL (5) }, 3);
  assert_calls (&get_state ()->calls, "B1 I16 G46 O61 N31");
  gui_wait_until (gui_shows ("Wins on call 4"));

  gui_press ("shift+Left shift+Left");
  assert_calls (&get_state ()->calls, "B1 I16 N31 G46 O61");
  gui_click_target (CALL (1), 1);
  gui_click ("move_later");
  assert_calls (&get_state ()->calls, "I16 B1 N31 G46 O61");
  gui_click ("remove_call");
  gui_click_target (BALL (46), 1);
  gui_click_target (CALL (3), 3);
  assert_calls (&get_state ()->calls, "I16 N31");

  gui_fill ("calls_entry", "B5 16");
  gui_wait_until (gui_shows ("I16 is already call 1"));
  assert_calls (&get_state ()->calls, "I16 N31");

  gui_click ("shuffle_calls");
  g_assert_cmpuint (get_state ()->calls.n_balls, ==, 75);
  gui_press ("ctrl+z");
  assert_calls (&get_state ()->calls, "I16 N31");
}

static void
test_patterns (void)
{
  gui_choose ("pattern_row", "Two Lines");
  gui_wait_until (gui_shows ("66 shapes"));
  gui_screenshot ("bingo-two-lines");

  gui_paste ("O61 O62 B1 B2");
  gui_choose ("pattern_row", "Drawn Pattern");
  gui_click ("pattern-cell-1-4");
  gui_click ("pattern-cell-2-4");
  gui_click ("pattern-cell-2-5");
  gui_click ("pattern-cell-1-5");
  g_assert_cmphex (get_state ()->pattern.drawing, ==, BINGO_BIT (bingo_cell_at (FORMAT, 0, 4)));
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gui_find ("pattern-cell-1-5"))));

  gui_paste ("O61 O62 B1 B2 pattern xx.../...../...../...../.....");
  gui_wait_until (gui_shows ("No card can win"));
  gui_click ("rotations");
  gui_wait_until (gui_shows ("Wins on call 2"));
  gui_screenshot ("bingo-drawn");
}

static void
test_cards (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;
  const BingoCards *set;

  gui_click_text ("Cards");
  gui_choose ("set_kind", "A Chosen Card");
  gui_fill ("n_cards", "9");
  gui_fill ("winner", "7");
  gui_fill ("win_on", "3");
  gui_wait_until (gui_shows ("8, 11–"));
  g_assert_false (gui_shows ("Print or Export"));
  gui_screenshot ("bingo-refused");

  gui_click ("use_suggestion");
  set = gui_result ();
  for (guint card = 1; card <= 9; card++)
    g_assert_true (card == 7 ? set->winning_calls[card - 1] == 8
                             : set->winning_calls[card - 1] > 8);
  g_assert_true (gui_shows ("Cards 7 to 9 of 9"));
  gui_click ("previous_cards");
  g_assert_true (gui_shows ("Cards 1 to 6 of 9"));
  gui_screenshot ("bingo-cards");

  gui_click ("print_cards");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  g_assert_cmpuint (g_strv_length (pages), ==, 3 + 1);
  test_assert_contains (pages[2], "Card 9");
  test_assert_contains (pages[3], "Card 7 wins on call 8");
}

static gboolean
is_spin_button (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_SPIN_BUTTON (widget);
}

static void
test_wheel_over_seed (void)
{
  GtkAdjustment *position =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gui_find ("sidebar")));
  const BingoState *before;
  double top;

  gui_click_text ("Cards");

  gui_result ();
  before = get_state ();
  top = gtk_adjustment_get_value (position);
  gui_scroll (gui_search_below (gui_find ("set_seed"), is_spin_button, NULL), 1, FALSE);
  gui_wait_until (gtk_adjustment_get_value (position) > top);
  g_assert_true (get_state () == before);
  g_assert_false (tsr_document_is_modified (gui_document ()));
}

static void
test_export_while_typing (void)
{
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;

  gui_click_text ("Cards");
  gui_type_over ("n_cards", "42");
  gui_press ("ctrl+e");
  csv = gui_finish_export ("CSV");
  text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  test_assert_contains (text, "\n42,");
  g_assert_null (strstr (text, "\n43,"));
}

static const BingoRuling *
get_ruling_on_screen (void)
{
  return (const BingoRuling *) tsr_board_get_scene (TSR_BOARD (gui_find ("caller_board")))->result;
}

static void
test_game (void)
{
  g_autoptr (GBytes) record = NULL;

  gui_click_text ("Cards");
  gui_choose ("set_kind", "A Chosen Card");
  gui_fill ("win_on", "8");
  gui_fill ("winner", "12");
  gui_result ();
  gui_click ("make_set");

  gui_click_text ("Game");
  gui_click ("next_ball");
  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  gui_press ("space space space BackSpace");
  assert_calls (&get_state ()->game->called, "N42 N34 O66");
  gui_screenshot ("bingo-game");
  gui_fill ("claim_entry", "31");
  gui_wait_until (gui_shows ("no card 31"));
  gui_fill ("claim_entry", CARD);
  gui_wait_until (gui_shows ("N40 N41"));
  g_assert_true (gui_shows ("wins on call 8"));

  gui_click ("full_screen");
  gui_click ("caller_next_ball");
  gui_press ("space Next space Prior space space");
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, 8);
  gui_type ("11\n");
  gui_wait_until (get_ruling_on_screen () != NULL && get_ruling_on_screen ()->win.call == 0);
  gui_type ("12\n");
  gui_wait_until (get_ruling_on_screen ()->win.call == 8);
  gui_capture ("bingo-caller");
  gui_press ("Escape");
  gui_wait_until (gui_shows ("Bingo! Card 12 won on call 8"));
  gui_screenshot ("bingo-claim");

  gui_restart (NULL);
  gui_wait_until (gui_shows ("Bingo! Card 12 won on call 8"));

  gui_click ("restart_game");
  gui_click_target (BALL (75), 1);
  gui_click ("next_ball");
  record = gui_export ("Text");
  g_assert_cmpmem (g_bytes_get_data (record, NULL), g_bytes_get_size (record), "O75 N42\n", 8);
}

static void
test_timer (void)
{
  BingoCalls called;

  gui_click_text ("Game");

  gui_fill ("interval", "1");
  gui_click ("timer");
  gui_wait_until (get_state ()->game->called.n_balls >= 2);

  gui_click_text ("Odds");
  gui_click_text ("Game");
  g_assert_false (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gui_find ("timer"))));

  called = get_state ()->game->called;
  gui_click ("take_back");
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, called.n_balls - 1);
  gui_click ("next_ball");
  g_assert_cmpmem (get_state ()->game->called.balls, get_state ()->game->called.n_balls,
                   called.balls, called.n_balls);
}

static void
test_caller_outlives_the_mode (void)
{
  gui_click_text ("Cards");
  gui_result ();
  gui_click ("make_set");
  gui_click_text ("Game");
  gui_click ("full_screen");
  gui_find ("caller_board");
  g_assert_true (gtk_window_get_application (gui_top_window ()) ==
                 gtk_window_get_application (gui_window ()));
  g_object_set (gui_find ("bingo_modes"), "selected", BINGO_MODE_BEST, NULL);
  gui_press ("space space");
  gui_type ("3\n");
  gui_wait_until (get_ruling_on_screen () != NULL);
  g_assert_cmpuint (get_ruling_on_screen ()->setup->game->called.n_balls, ==, 2);
  g_assert_cmpint (get_state ()->mode, ==, BINGO_MODE_BEST);

  /* It is left open with its timer on, and has to go with the main window. */
  gui_press ("t");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gui_find ("caller_timer"))));
}

static void
test_caller_belongs_to_its_document (void)
{
  g_autoptr (TsrDocument) document = g_object_ref (gui_document ());
  g_autoptr (TsrState) state = NULL;

  gui_click_text ("Game");
  gui_fill ("interval", "1");
  gui_click ("full_screen");
  gui_click ("caller_timer");
  tsr_document_set_mode (document, BINGO_MODE_ODDS);
  gui_click ("caller_close");
  gui_wait_until (gui_dialog () == NULL);
  gui_click_text ("Game");
  g_assert_false (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gui_find ("timer"))));

  gui_click ("full_screen");
  gui_click ("caller_timer");

  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.new", NULL);
  g_assert_true (gui_document () != document);
  state = tsr_state_ref (tsr_document_get_state (document));
  gui_wait_until (tsr_document_get_state (document) != state);
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, 0);
  g_assert_true (gui_dialog () != NULL);

  tsr_session_close (gui_session (), document);
  gui_wait_until (gui_dialog () == NULL);
}

static void
test_odds (void)
{
  gui_click_text ("Odds");
  gui_wait_until (gui_shows ("call: 41.37"));
  gui_click_target (25 - 1, 1);
  gui_wait_until (gui_shows ("6.4% by this call"));
  gui_click_text ("23");
  g_assert_cmpuint (tsr_board_get_scene (gui_board ())->step, ==, 23);
  gui_click ("simulate");
  gui_wait_until (gui_shows ("Simulated"));
  gui_screenshot ("bingo-odds");

  gui_choose ("pattern_row", "Blackout");
  gui_wait_until (gui_shows ("call: 72.96"));
  g_assert_false (gui_shows ("Simulated"));
  gui_screenshot ("bingo-blackout");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/bingo/best-card", "bingo", test_best_card);
  gui_add_test ("/bingo/editing", "bingo", test_editing);
  gui_add_test ("/bingo/patterns", "bingo", test_patterns);
  gui_add_test ("/bingo/cards", "bingo", test_cards);
  gui_add_test ("/bingo/wheel-over-seed", "bingo", test_wheel_over_seed);
  gui_add_test ("/bingo/export-while-typing", "bingo", test_export_while_typing);
  gui_add_test ("/bingo/game", "bingo", test_game);
  gui_add_test ("/bingo/timer", "bingo", test_timer);
  gui_add_test ("/bingo/caller-outlives-the-mode", "bingo", test_caller_outlives_the_mode);
  gui_add_test ("/bingo/caller-belongs-to-its-document", "bingo",
                test_caller_belongs_to_its_document);
  gui_add_test ("/bingo/odds", "bingo", test_odds);
  return g_test_run ();
}
