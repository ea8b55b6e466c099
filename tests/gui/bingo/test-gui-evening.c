/* SPDX-License-Identifier: MIT */

/* A host's and a teacher's whole jobs in the real window. */

#include <glib/gstdio.h>

#include "gui/support/gui-driver.h"
#include "puzzles/bingo/model/bingo-state.h"

#define N_CARDS 6

/* As a player holds it: row by row, with 0 in the centre. */
typedef struct
{
  guint at[5][5];
} Paper;

static const BingoState *
get_state (void)
{
  return gui_state ();
}

/* A column's numbers can be told by their size, and come down the page in order. */
static Paper
read_paper (const char *page)
{
  g_auto (GStrv) parts = g_strsplit (page, "Card ", 2);
  g_auto (GStrv) words = g_strsplit_set (parts[0], " \n", -1);
  guint heights[5] = { 0 };
  Paper paper = { 0 };

  for (char **word = words; *word != NULL; word++)
    {
      guint64 number;
      guint column;

      if (!g_ascii_string_to_unsigned (*word, 10, 1, 75, &number, NULL))
        continue;
      column = (number - 1) / 15;
      heights[column] += column == 2 && heights[column] == 2;
      g_assert_cmpuint (heights[column], <, 5);
      paper.at[heights[column]++][column] = number;
    }
  for (guint column = 0; column < 5; column++)
    g_assert_cmpuint (heights[column], ==, 5);
  return paper;
}

/* The games are for a row, column or diagonal; the corners; and both diagonals. */
static gboolean
has_won (const Paper *paper, guint game)
{
  guint rows[5] = { 0 }, columns[5] = { 0 };
  guint falling = 0, rising = 0, corners = 0;
  gboolean has_line = FALSE;

  for (guint row = 0; row < 5; row++)
    for (guint column = 0; column < 5; column++)
      if (paper->at[row][column] == 0 ||
          bingo_calls_find (&get_state ()->game->called, paper->at[row][column]) != 0)
        {
          has_line |= ++rows[row] == 5;
          has_line |= ++columns[column] == 5;
          falling += row == column;
          rising += row + column == 4;
          corners += row % 4 == 0 && column % 4 == 0;
        }
  if (game == 0)
    return has_line || falling == 5 || rising == 5;
  return game == 1 ? corners == 4 : falling == 5 && rising == 5;
}

static void
claim (const Paper *papers, guint number, guint game)
{
  g_autofree char *keys = g_strdup_printf ("%u\n", number);
  g_autofree char *verdict = g_strdup_printf (
      has_won (&papers[number - 1], game) ? "Bingo! Card %u won" : "Card %u has not won yet",
      number);

  gui_type (keys);
  gui_wait_until (gui_shows (verdict));
}

static void
play (const Paper *papers, guint game)
{
  gboolean is_won = FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  while (!is_won)
    {
      const guint n_called = get_state ()->game->called.n_balls;

      gui_press ("space");
      g_assert_cmpuint (get_state ()->game->called.n_balls, ==, n_called + 1);
      for (guint i = 0; i < N_CARDS; i++)
        is_won |= has_won (&papers[i], game);
      if (n_called == 1)
        claim (papers, 2, game);
    }
  for (guint number = 1; number <= N_CARDS; number++)
    claim (papers, number, game);
  g_assert_cmpuint (get_state ()->game->n_winners, >, 0);
}

static void
test_evening (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;
  Paper papers[N_CARDS];
  BingoCalls called;
  guint next_ball;

  gui_click_text ("Cards");
  gui_type_over ("set_name", "Friday <Night>");
  gui_fill ("n_cards", G_STRINGIFY (N_CARDS));
  gui_result ();
  gui_screenshot ("bingo-draft");
  gui_click ("print_cards");
  gui_choose ("per_page_row", "1");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  g_assert_cmpuint (g_strv_length (pages), ==, N_CARDS);
  for (guint i = 0; i < N_CARDS; i++)
    {
      test_assert_contains (pages[i], "Friday <Night>");
      test_assert_contains (pages[i], get_state ()->set->code);
      papers[i] = read_paper (pages[i]);
    }

  gui_click_text ("Best Card");
  gui_click ("shuffle_calls");
  gui_click_text ("Game");
  gui_type_over ("prize", "A hamper");
  gui_wait_until (gui_shows ("about"));
  play (papers, 0);
  gui_screenshot ("bingo-evening");

  gui_click ("advance");
  gui_choose ("pattern_row", "Four Corners");
  gui_click ("skips_columns");
  gui_click ("next_ball");
  gui_press ("space space");
  called = get_state ()->game->called;
  next_ball = bingo_state_find_next_ball (get_state ());
  gui_restart (NULL);
  g_assert_cmpmem (get_state ()->game->called.balls, get_state ()->game->called.n_balls,
                   called.balls, 3);
  play (papers, 1);
  g_assert_cmpuint (get_state ()->game->called.balls[3], ==, next_ball);

  gui_click ("advance");
  gui_choose ("pattern_row", "Letter X");
  play (papers, 2);
  g_assert_cmpuint (get_state ()->n_games, ==, 3);
  gui_screenshot ("bingo-last-game");

  gui_click_text ("Cards");
  gui_click ("new_set");
  g_assert_null (get_state ()->set);
  gui_find ("set_name");
}

static void
test_tickets (void)
{
  gui_choose ("format_row", "90 Balls");
  gui_click ("shuffle_calls");
  gui_wait_until (gui_shows ("Wins on call"));
  gui_screenshot ("bingo-90-best");
  gui_click_text ("Odds");
  gui_wait_until (gui_shows ("Average winning call"));
  gui_screenshot ("bingo-90-odds");
  gui_click_text ("Cards");
  gui_result ();
  gui_click ("make_set");
  gui_screenshot ("bingo-90-cards");

  gui_click_text ("Game");
  gui_choose ("order_row", "Staged");
  gui_fill ("staged_call", "6");
  gui_wait_until (gui_shows ("staged: card 1 wins on call 6"));
  gui_click ("timer");
  gui_press ("space space space space space space");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gui_find ("timer"))));
  gui_type ("1\n");
  gui_wait_until (gui_shows ("Bingo! Card 1 won on call 6"));
  gui_screenshot ("bingo-90-game");
  gui_click_text ("Next Stage");
  g_assert_cmpint (bingo_game_get_pattern (get_state ()->game)->kind, ==, BINGO_PATTERN_TWO_LINES);

  gui_choose ("order_row", "From a Cage");
  gui_click ("restart_game");
  gui_fill ("claim_entry", "88");
  gui_type ("7\n#2\n");
  gui_wait_until (gui_shows ("Card 2 has not won"));
  g_assert_cmpmem (get_state ()->game->called.balls, get_state ()->game->called.n_balls, "\x58\x07",
                   2);
}

static void
test_classroom (void)
{
  g_autofree char *folder = test_scratch_path ("pictures");

  gui_click_text ("Cards");
  gui_choose ("format_row", "Words or Pictures");
  gui_click ("words_text");
  gui_press ("ctrl+a");
  gui_type ("a\nb\nc\nd\ne\nf\ng\nh\nice cream");
  gui_wait_until (gui_shows ("at least 16 different entries, and the list has 9"));
  gui_choose ("words_size", "3 × 3");
  gui_wait_until (get_state ()->format.n_balls == 9);

  g_mkdir (folder, 0700);
  for (guint i = 0; i < 12; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.png", folder, i);
      g_autoptr (cairo_surface_t) picture =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, 20 + 5 * i, 40);

      cairo_surface_write_to_png (picture, path);
    }

  gui_click ("pictures");
  gui_choose_file (folder);
  gui_wait_until (get_state ()->format.n_balls == 12);
  gui_result ();
  gui_screenshot ("bingo-pictures");

  gui_click ("times_tables");
  gui_choose ("words_size", "4 × 4");
  gui_result ();
  gui_screenshot ("bingo-words");
  gui_click ("make_set");
  gui_click_text ("Game");
  gui_click ("next_ball");
  gui_press ("space space space");
  gui_type ("5\n");
  gui_wait_until (gui_shows ("Card 5 has"));
  g_assert_true (g_regex_match_simple ("^Call 4: \\d+ × \\d+$",
                                       tsr_bindable_get_string (gui_model (), "status"), 0, 0));
  gui_screenshot ("bingo-words-game");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/bingo/evening", "bingo", test_evening);
  gui_add_test ("/bingo/tickets", "bingo", test_tickets);
  gui_add_test ("/bingo/classroom", "bingo", test_classroom);
  return g_test_run ();
}
