/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "bingo-reference.h"
#include "puzzles/bingo/engine/bingo-card-diagram.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-cards.h"
#include "puzzles/bingo/operations/bingo-deal.h"

/* Returns whether the request could be met. */
static gboolean
replay_set (const Reference *reference, const BingoState *state)
{
  const BingoRequest *request = &state->request;
  g_autofree BingoCard *cards = bingo_deal (state);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; cards != NULL && i < request->n_cards; i++)
    {
      const guint call = reference_replay (reference, &cards[i], &state->calls);

      if (request->kind == BINGO_SET_ONE_WINS && i + 1 != request->winner)
        g_assert_cmpuint (call, >, request->win_on);
      else if (request->kind != BINGO_SET_FAIR)
        g_assert_cmpuint (call, ==, request->win_on);
      g_assert_true (g_hash_table_add (seen, bingo_serialize_card (FORMAT, &cards[i])));
    }
  return cards != NULL;
}

static void
test_every_call (void)
{
  for (const Reference *reference = references; reference->name != NULL; reference++)
    for (guint kind = BINGO_SET_ALL_WIN; kind <= BINGO_SET_ONE_WINS; kind++)
      {
        g_autoptr (BingoState) state = reference_new_state (reference, kind, 75);
        BingoCalls workable;

        state->request = (BingoRequest){ kind, 12, 1, 5, 3 };
        workable = bingo_deal_find_workable_calls (state);
        g_assert_cmpuint (workable.balls[0], ==, bingo_find_earliest_call (state));
        for (guint call = 1; call <= 75; call++)
          {
            state->request.win_on = call;
            g_assert_cmpint (replay_set (reference, state), ==,
                             bingo_calls_find (&workable, call) != 0);
          }
      }
}

/* Each card first wins on exactly one call, so a wrongly refused call would show as missing cards.
 */
static void
test_census_is_complete (void)
{
  const double n_all_cards = pow (15 * 14 * 13 * 12 * 11, 4) * (15 * 14 * 13 * 12);

  for (const Reference *reference = references; reference->name != NULL; reference++)
    {
      g_autoptr (BingoState) state = reference_new_state (reference, 4, 75);
      const BingoShapes shapes = bingo_pattern_get_shapes (FORMAT, &state->pattern);
      double n_waiting = n_all_cards;

      for (guint call = 1; call <= 75; call++)
        {
          const BingoCalls calls = bingo_calls_until (&state->calls, call);
          g_autoptr (BingoCardDiagram) census = bingo_card_diagram_new (
              FORMAT, &shapes, bingo_ball_get_pool (FORMAT, calls.balls[call - 1]));
          const double n_winning = bingo_card_diagram_aim (census, &calls, BINGO_GOAL_WIN_ON_LAST);
          const double n_left = bingo_card_diagram_aim (census, &calls, BINGO_GOAL_NO_WIN);

          g_assert_cmpfloat (fabs (n_winning + n_left - n_waiting), <=, 1e-12 * n_waiting);
          n_waiting = n_left;
        }
      g_assert_cmpfloat (n_waiting, ==, 0);
    }
}

/* A blackout on call 24 leaves no choice of numbers at all, only of their places. */
static void
test_tightest_request (void)
{
  g_autoptr (BingoState) state = reference_new_state (&references[5], 0, 0);

  g_assert_true (bingo_parse_calls (
      FORMAT, "1 2 3 4 5 16 17 18 19 20 46 47 48 49 50 61 62 63 64 65 31 32 33 34", &state->calls,
      NULL));
  state->request = (BingoRequest){ BINGO_SET_ALL_WIN, BINGO_MAX_CARDS, 24 };
  g_assert_true (replay_set (&references[5], state));
}

static void
count_numbers (const BingoCard *card, guint counts[25][75 + 1])
{
  for (guint cell = 0; cell < 25; cell++)
    counts[cell][card->cells[cell]]++;
}

/* Cards that are made to win look like those fair cards that happen to. */
static void
test_natural (void)
{
  g_autoptr (BingoState) state = reference_new_state (&references[0], 2, 75);
  const BingoShapes shapes = bingo_pattern_get_shapes (FORMAT, &state->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&state->calls);
  guint lucky[25][75 + 1] = { 0 };
  guint made[25][75 + 1] = { 0 };
  TsrRandom random = tsr_random_seeded (5, 0);
  g_autofree BingoCard *cards = NULL;

  state->request = (BingoRequest){ BINGO_SET_ALL_WIN, 4000, 42 };
  cards = bingo_deal (state);
  for (guint i = 0; i < state->request.n_cards;)
    {
      const BingoCalls order = bingo_calls_shuffled (FORMAT, &random);
      guint n_filled[5] = { 0 };
      BingoCard card;

      for (guint k = 0; k < 75; k++)
        if (n_filled[(order.balls[k] - 1) / 15] < 5)
          card.cells[bingo_cell_at (FORMAT, n_filled[(order.balls[k] - 1) / 15]++,
                                    (order.balls[k] - 1) / 15)] = order.balls[k];
      card.cells[12] = 0;
      if (bingo_card_find_win (&card, &shapes, &schedule).call == 42)
        {
          count_numbers (&card, lucky);
          count_numbers (&cards[i++], made);
        }
    }
  for (guint cell = 0; cell < 25; cell++)
    for (guint ball = 1; ball <= 75; ball++)
      g_assert_cmpfloat (fabs ((double) lucky[cell][ball] - made[cell][ball]), <=,
                         4.5 * sqrt (lucky[cell][ball] + made[cell][ball]));
}

static void
test_fair (void)
{
  g_autoptr (BingoState) state = reference_new_state (&references[0], 0, 75);
  guint counts[25][75 + 1] = { 0 };
  g_autofree BingoCard *cards = NULL;
  g_autofree BingoCard *fewer = NULL;

  state->request = (BingoRequest){ .n_cards = 9000, .seed = 8 };
  g_assert_true (replay_set (&references[0], state));
  cards = bingo_deal (state);
  for (guint i = 0; i < 9000; i++)
    count_numbers (&cards[i], counts);
  for (guint cell = 0; cell < 25; cell++)
    for (guint i = 0; cell != 12 && i < 15; i++)
      g_assert_cmpint (abs ((int) counts[cell][cell / 5 * 15 + 1 + i] - 600), <, 110);

  state->request.n_cards = 10;
  state->pattern.kind = BINGO_PATTERN_FRAME;
  fewer = bingo_deal (state);
  g_assert_cmpmem (fewer, 10 * sizeof *fewer, cards, 10 * sizeof *cards);
}

static void
assert_refusal (
    const char *input, BingoSetKind kind, guint call, const char *reason, const char *advice)
{
  g_autoptr (BingoState) state = (BingoState *) test_read (&bingo_puzzle, input, NULL);
  g_autoptr (TsrResult) result = NULL;

  state->request = (BingoRequest){ kind, 2, call, 1 };
  result = test_run (&bingo_cards_operation, &state->parent, NULL);
  g_assert_cmpint (result->verdict, ==, TSR_VERDICT_IMPOSSIBLE);
  test_assert_contains (result->explanation, reason);
  test_assert_contains (result->explanation, advice);
}

static void
test_refusals (void)
{
  const char *corners = "B1 B2 O61 O62 B3 N31 O63 pattern corners";
  const char *column_b = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16";

  assert_refusal (corners, BINGO_SET_ALL_WIN, 3, "as early as call 3", "4–5, 7");
  assert_refusal (corners, BINGO_SET_ALL_WIN, 6, "Call 6 is N31", "4–5, 7");
  assert_refusal (corners, BINGO_SET_ALL_WIN, 8, "ends before call 8", "4–5, 7");
  assert_refusal (column_b, BINGO_SET_ALL_WIN, 16, "won before call 16", "5–15");
  assert_refusal (column_b, BINGO_SET_ONE_WINS, 15, "cannot win later", "5–14");
  assert_refusal ("B1", BINGO_SET_ALL_WIN, 1, "as early as call 1", "No call in this list");
}

static guint
count_matches (const char *pattern, const char *text)
{
  g_auto (GStrv) pieces = g_regex_split_simple (pattern, text, 0, 0);

  return g_strv_length (pieces) - 1;
}

static void
assert_booklet (guint n_cards, guint per_page, guint n_host_pages)
{
  g_autoptr (BingoState) state = reference_new_state (&references[0], 6, n_host_pages > 0 ? 75 : 0);
  const TsrExportSettings settings = {
    .format = TSR_FORMAT_PDF,
    .pages = { per_page % 4 == 0 ? TSR_PAPER_A4 : TSR_PAPER_LETTER, per_page, "Ана <&> Ελένη" }
  };
  const guint n_card_pages = (n_cards + per_page - 1) / per_page;
  g_autoptr (TsrResult) result = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;
  g_autofree char *sheet = NULL;

  state->request.n_cards = n_cards;
  state->game->order = BINGO_ORDER_LIST;
  result = test_run (&bingo_cards_operation, &state->parent, NULL);
  pdf = test_export (&(TsrSubject){ .state = &state->parent, .result = result }, &settings);
  pages = test_read_pdf_pages (pdf);

  g_assert_cmpuint (g_strv_length (pages), ==, n_card_pages + n_host_pages);
  for (guint page = 0; page < n_card_pages; page++)
    {
      test_assert_contains (pages[page], "Ана <&> Ελένη");
      g_assert_cmpuint (count_matches ("Card \\d+", pages[page]), ==,
                        MIN (per_page, n_cards - page * per_page));
    }
  if (n_host_pages == 0)
    return;

  sheet = g_strjoinv ("\n", pages + n_card_pages);
  g_assert_cmpuint (count_matches ("\\b[BINGO]\\d+", sheet), ==, 75);
  g_assert_cmpuint (count_matches ("#\\d+:", sheet), ==, n_cards);
  for (guint i = 0; i < n_cards; i++)
    {
      g_autofree char *entry = g_strdup_printf (
          "#%u:\\s+%u\\b", i + 1,
          reference_replay (&references[0], &((const BingoCards *) result)->set->cards[i],
                            &state->calls));

      g_assert_cmpuint (count_matches (entry, sheet), ==, 1);
    }
}

static void
test_booklet (void)
{
  assert_booklet (3, 1, 0);
  assert_booklet (5, 2, 1);
  assert_booklet (176, 4, 1);
  assert_booklet (177, 6, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/cards/every-call", test_every_call);
  g_test_add_func ("/bingo/cards/census-is-complete", test_census_is_complete);
  g_test_add_func ("/bingo/cards/tightest-request", test_tightest_request);
  g_test_add_func ("/bingo/cards/natural", test_natural);
  g_test_add_func ("/bingo/cards/fair", test_fair);
  g_test_add_func ("/bingo/cards/refusals", test_refusals);
  g_test_add_func ("/bingo/cards/booklet", test_booklet);
  return g_test_run ();
}
