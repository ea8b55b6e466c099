/* SPDX-License-Identifier: MIT */

/* Every kind of bingo against rules that are written out here, apart from the code under test. */

#include <math.h>

#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-cards.h"
#include "puzzles/bingo/operations/bingo-deal.h"
#include "puzzles/bingo/operations/bingo-simulation.h"
#include "support/test-support.h"

#define NEVER 999

static const BingoPatternKind line_kinds[] = { BINGO_PATTERN_LINE, BINGO_PATTERN_TWO_LINES,
                                               BINGO_PATTERN_BLACKOUT };

static BingoState *
new_state (const BingoFormat *format)
{
  BingoState *state = bingo_state_copy (NULL);

  bingo_state_set_format (state, format);
  return state;
}

static BingoState *
new_word_state (guint n_words, guint side, gboolean has_free_centre)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) words = NULL;
  BingoFormat format;

  for (guint i = 0; i < n_words; i++)
    g_string_append_printf (text, "w%u\n", i);
  words = bingo_words_parse (text->str, NULL);
  g_assert_true (bingo_format_init_words (&format, words, side, has_free_centre, NULL));
  return new_state (&format);
}

static BingoState *
new_kind_state (BingoKind kind)
{
  return kind == BINGO_KIND_WORDS ? new_word_state (40, 4, FALSE)
                                  : new_state (bingo_format_get (kind));
}

/* The call on which a card has one line, two lines and every cell. @when has the call of each ball.
 */
static void
replay (const BingoFormat *format, const BingoCard *card, const guint *when, guint calls[3])
{
  const guint side = format->n_rows;
  guint lines[12] = { 0 };

  calls[0] = calls[1] = NEVER;
  calls[2] = 0;
  for (guint row = 0; row < side; row++)
    for (guint column = 0; column < format->n_columns; column++)
      {
        const guint call = when[card->cells[column * side + row]];

        calls[2] = MAX (calls[2], call);
        lines[row] = MAX (lines[row], call);
        if (format->row_length != 0)
          continue;
        lines[side + column] = MAX (lines[side + column], call);
        lines[10] = MAX (lines[10], row == column ? call : 0);
        lines[11] = MAX (lines[11], row + column + 1 == side ? call : 0);
      }
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != 0)
      {
        calls[1] = MIN (calls[1], MAX (calls[0], lines[i]));
        calls[0] = MIN (calls[0], lines[i]);
      }
}

static void
shuffle (BingoState *state, TsrRandom *random, guint when[BINGO_MAX_BALLS + 1])
{
  state->calls = bingo_calls_shuffled (&state->format, random);
  when[0] = 0;
  for (guint i = 0; i < state->calls.n_balls; i++)
    when[state->calls.balls[i]] = i + 1;
}

static gboolean
is_ticket (const BingoCard *card, guint n_columns, guint row_length)
{
  guint lengths[3] = { 0 };

  for (guint column = 0; column < n_columns; column++)
    {
      guint above = 0;

      for (guint row = 0; row < 3; row++)
        {
          const guint ball = card->cells[3 * column + row];

          if (ball != 0 && ball <= above)
            return FALSE;
          lengths[row] += ball != 0;
          above = MAX (above, ball);
        }
      if (above == 0)
        return FALSE;
    }
  return lengths[0] == row_length && lengths[1] == row_length && lengths[2] == row_length;
}

static void
test_strips (void)
{
  g_autoptr (BingoState) state = new_kind_state (BINGO_KIND_90);
  g_autofree BingoCard *tickets = NULL;
  g_autofree BingoCard *fewer = NULL;
  guint n_in_cell[27] = { 0 };

  state->request.n_cards = 6000;
  tickets = bingo_deal (state);
  for (guint strip = 0; strip < 1000; strip++)
    {
      guint seen[91] = { 0 };

      for (guint i = 6 * strip; i < 6 * strip + 6; i++)
        {
          g_assert_true (is_ticket (&tickets[i], 9, 5));
          for (guint cell = 0; cell < 27; cell++)
            {
              const guint ball = tickets[i].cells[cell];

              g_assert_true (ball == 0 || (ball <= 90 && MIN (ball / 10, 8) == cell / 3));
              seen[ball]++;
              n_in_cell[cell] += ball != 0;
            }
        }
      for (guint ball = 1; ball <= 90; ball++)
        g_assert_cmpuint (seen[ball], ==, 1);
    }
  /* No row is favoured: each has a third of its column's 9, 10 or 11 balls. */
  for (guint cell = 0; cell < 27; cell++)
    g_assert_cmpfloat_with_epsilon (n_in_cell[cell], 1000.0 * (10 - (cell < 3) + (cell >= 24)) / 3,
                                    170);

  state->request.n_cards = 8;
  fewer = bingo_deal (state);
  g_assert_cmpmem (fewer, 8 * sizeof *fewer, tickets, 8 * sizeof *tickets);
}

static void
test_square_cards (void)
{
  static const struct
  {
    BingoKind kind;
    guint side;
    guint range; /* of a column, or 0 */
  } cases[] = { { BINGO_KIND_80, 4, 20 }, { BINGO_KIND_30, 3, 10 }, { BINGO_KIND_WORDS, 4, 0 } };

  for (gsize c = 0; c < G_N_ELEMENTS (cases); c++)
    {
      g_autoptr (BingoState) state = new_kind_state (cases[c].kind);
      g_autoptr (GHashTable) distinct = g_hash_table_new (bingo_card_hash, bingo_card_equal);
      g_autofree BingoCard *cards = NULL;

      state->request.n_cards = 2000;
      cards = bingo_deal (state);
      for (guint i = 0; i < 2000; i++)
        {
          guint seen[256] = { 0 };

          g_assert_true (g_hash_table_add (distinct, &cards[i]));
          for (guint cell = 0; cell < cases[c].side * cases[c].side; cell++)
            {
              const guint ball = cards[i].cells[cell];

              g_assert_true (ball != 0 && seen[ball]++ == 0);
              g_assert_true (cases[c].range != 0
                                 ? (ball - 1) / cases[c].range == cell / cases[c].side
                                 : ball <= 40);
            }
        }
    }
}

static void
list_all_cards (const BingoFormat *format, BingoCard *card, guint cell, GArray *cards)
{
  const guint pool = format->n_pools > 1 ? cell / format->n_rows : 0;

  if (cell == format->n_rows * format->n_columns)
    {
      if (format->row_length == 0 || is_ticket (card, format->n_columns, format->row_length))
        g_array_append_val (cards, *card);
      return;
    }
  card->cells[cell] = 0;
  if (format->row_length != 0 || (format->free_cells >> cell & 1))
    list_all_cards (format, card, cell + 1, cards);
  for (guint ball = format->pool_starts[pool];
       !(format->free_cells >> cell & 1) && ball < format->pool_starts[pool + 1]; ball++)
    if (memchr (card->cells, (int) ball, cell) == NULL)
      {
        card->cells[cell] = ball;
        list_all_cards (format, card, cell + 1, cards);
      }
}

static void
compare_with_all_cards (BingoState *state)
{
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (BingoCard));
  TsrRandom random = tsr_random_seeded (1, 0);

  list_all_cards (&state->format, &(BingoCard){ 0 }, 0, cards);
  g_assert_cmpuint (cards->len, >, 1000);
  for (guint round = 0; round < 25; round++)
    {
      guint earliest[3] = { NEVER, NEVER, NEVER };
      guint when[BINGO_MAX_BALLS + 1];

      shuffle (state, &random, when);
      for (guint i = 0; i < cards->len; i++)
        {
          guint calls[3];

          replay (&state->format, &g_array_index (cards, BingoCard, i), when, calls);
          for (guint k = 0; k < 3; k++)
            earliest[k] = MIN (earliest[k], calls[k]);
        }
      for (guint k = 0; k < 3; k++)
        {
          state->pattern.kind = line_kinds[k];
          g_assert_cmpuint (bingo_find_earliest_call (state), ==, earliest[k]);
        }
    }
}

static void
test_earliest_by_force (void)
{
  g_autoptr (BingoState) square =
      new_state (&(BingoFormat){ BINGO_KIND_30, 3, 3, 12, 3, { 1, 5, 9, 13 } });
  g_autoptr (BingoState) ticket = new_state (
      &(BingoFormat){ BINGO_KIND_90, 3, 4, 13, 4, { 1, 4, 7, 10, 14 }, .row_length = 2 });
  g_autoptr (BingoState) words = new_word_state (8, 3, TRUE);

  compare_with_all_cards (square);
  compare_with_all_cards (ticket);
  compare_with_all_cards (words);
}

/* Running the operation also has its checker rule out an earlier card. */
static void
test_earliest_at_full_size (void)
{
  TsrRandom random = tsr_random_seeded (2, 0);

  for (guint round = 0; round < 60 * BINGO_N_KINDS; round++)
    {
      g_autoptr (BingoState) state = new_kind_state (round % BINGO_N_KINDS);
      g_autoptr (TsrResult) result = NULL;
      guint when[BINGO_MAX_BALLS + 1];
      guint calls[3];

      shuffle (state, &random, when);
      state->pattern.kind = line_kinds[round % 3];
      result = test_run (&bingo_best_operation, &state->parent, NULL);
      replay (&state->format, &((const BingoBest *) result)->card, when, calls);
      g_assert_cmpuint (calls[round % 3], ==, ((const BingoBest *) result)->win.call);
    }
}

/* The chance that @n_cells given balls have come by @call. */
static double
chance_of (guint n_cells, guint call, guint n_balls)
{
  double chance = n_cells <= call;

  for (guint i = 0; i < n_cells && i < call; i++)
    chance *= (double) (call - i) / (n_balls - i);
  return chance;
}

static void
test_closed_forms (void)
{
  static const guint n_numbers[] = { 24, 15, 16, 9, 16 };

  for (guint kind = 0; kind < BINGO_N_KINDS; kind++)
    {
      g_autoptr (BingoState) state = new_kind_state (kind);
      BingoChances chances[3];

      for (guint k = 0; k < 3; k++)
        bingo_chances_compute (&chances[k], &state->format, &(BingoPattern){ line_kinds[k] });
      g_assert_cmpfloat_with_epsilon (
          chances[2].mean_call,
          n_numbers[kind] * (state->format.n_balls + 1.0) / (n_numbers[kind] + 1), 1e-9);
      for (guint call = 1; call <= state->format.n_balls; call++)
        {
          const double house = chance_of (n_numbers[kind], call, state->format.n_balls);

          g_assert_cmpfloat_with_epsilon (chances[2].by_call[call], house, 1e-12);
          if (kind != BINGO_KIND_90)
            continue;
          g_assert_cmpfloat_with_epsilon (
              chances[0].by_call[call],
              3 * chance_of (5, call, 90) - 3 * chance_of (10, call, 90) + house, 1e-12);
          g_assert_cmpfloat_with_epsilon (chances[1].by_call[call],
                                          3 * chance_of (10, call, 90) - 2 * house, 1e-12);
        }
    }
}

static void
test_odds_by_simulation (void)
{
  const guint n_games = 20000;

  for (guint kind = 0; kind < BINGO_N_KINDS; kind++)
    {
      g_autoptr (BingoState) state = new_kind_state (kind);
      g_autofree BingoCard *cards = bingo_deal (state);
      guint n_won[3][BINGO_MAX_BALLS + 1] = { 0 };
      TsrRandom random = tsr_random_seeded (3, kind);

      for (guint game = 0; game < n_games; game++)
        {
          guint when[BINGO_MAX_BALLS + 1];
          guint calls[3];

          shuffle (state, &random, when);
          replay (&state->format, &cards[game % 30], when, calls);
          for (guint k = 0; k < 3; k++)
            n_won[k][calls[k]]++;
        }

      state->request.n_cards = 1;
      for (guint k = 0; k < 3; k++)
        {
          g_autoptr (TsrResult) result = NULL;
          const BingoSimulation *simulation;
          double share = 0;

          state->pattern.kind = line_kinds[k];
          result = test_run (&bingo_simulation_operation, &state->parent, NULL);
          simulation = (const BingoSimulation *) result;
          g_assert_cmpfloat_with_epsilon (simulation->mean_length,
                                          simulation->parent.chances.mean_call,
                                          4 * simulation->standard_error);
          for (guint call = 1; call <= state->format.n_balls; call++)
            {
              share += (double) n_won[k][call] / n_games;
              g_assert_cmpfloat_with_epsilon (share, simulation->parent.chances.by_call[call],
                                              2 / sqrt (n_games));
            }
        }
    }
}

/* Call 20 of the example is N33, which can complete column N or four of the rows. */
static void
test_winners_vary (void)
{
  g_autoptr (BingoState) state = (BingoState *) tsr_puzzle_load_example (&bingo_puzzle, 0);
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->format, &state->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&state->calls);
  g_autofree BingoCard *cards = NULL;
  guint n_wins[12] = { 0 };

  state->request = (BingoRequest){ BINGO_SET_ALL_WIN, 1000, 20, .varies_shapes = TRUE };
  cards = bingo_deal (state);
  for (guint i = 0; i < 1000; i++)
    {
      const BingoWin win = bingo_card_find_win (&cards[i], &shapes, &schedule);

      g_assert_cmpuint (win.call, ==, 20);
      for (guint line = 0; line < 12; line++)
        n_wins[line] += (shapes.masks[line] & ~win.mask) == 0;
    }
  for (guint line = 0; line < 12; line++)
    if (line == 7 || (line < 5 && line != 2))
      g_assert_true (n_wins[line] > 150 && n_wins[line] < 300);
}

static void
test_too_few_different_cards (void)
{
  g_autoptr (BingoState) state = (BingoState *) test_read (
      &bingo_puzzle, "1 2 3 11 12 13 21 22 23 kind 30 pattern house", NULL);

  for (guint n_cards = 216; n_cards <= 217; n_cards++)
    {
      g_autoptr (TsrResult) result = NULL;

      state->request = (BingoRequest){ BINGO_SET_ALL_WIN, n_cards, 9 };
      result = test_run (&bingo_cards_operation, &state->parent, NULL);
      test_assert_contains (result->explanation, n_cards == 216 ? "Every card first wins on call 9"
                                                                : "not so many different cards");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/kinds/strips", test_strips);
  g_test_add_func ("/bingo/kinds/square-cards", test_square_cards);
  g_test_add_func ("/bingo/kinds/earliest-by-force", test_earliest_by_force);
  g_test_add_func ("/bingo/kinds/earliest-at-full-size", test_earliest_at_full_size);
  g_test_add_func ("/bingo/kinds/closed-forms", test_closed_forms);
  g_test_add_func ("/bingo/kinds/odds-by-simulation", test_odds_by_simulation);
  g_test_add_func ("/bingo/kinds/winners-vary", test_winners_vary);
  g_test_add_func ("/bingo/kinds/too-few-different-cards", test_too_few_different_cards);
  return g_test_run ();
}
