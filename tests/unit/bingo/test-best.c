/* SPDX-License-Identifier: MIT */

#include "bingo-reference.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/operations/bingo-best.h"

static void
test_examples (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("examples.tsv", TRUE);
  guint n_tested = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const char *const *row = g_ptr_array_index (rows, i);
      g_autoptr (TsrState) state = NULL;
      g_autoptr (TsrResult) result = NULL;
      g_autofree char *outcome = NULL;
      const BingoBest *best;

      if (!g_str_equal (row[0], "bingo"))
        continue;
      n_tested++;
      if (g_str_equal (row[2], "invalid"))
        {
          test_assert_refused (&bingo_puzzle, row[1], row[3]);
          continue;
        }

      state = test_read (&bingo_puzzle, row[1], NULL);
      result = test_run (&bingo_best_operation, state, NULL);
      best = (const BingoBest *) result;
      outcome = result->verdict == TSR_VERDICT_IMPOSSIBLE
                    ? g_strchomp (test_write (result, TSR_FORMAT_TEXT))
                    : g_strdup_printf ("wins on call %u",
                                       reference_replay (&references[0], &best->card,
                                                         &((const BingoState *) state)->calls));
      g_assert_cmpstr (outcome, ==, row[2]);
    }
  g_assert_cmpuint (n_tested, ==, 7);
}

/* Tries every way to daub as many cells of each column as it has had calls. */
static gboolean
some_card_wins (const Reference *reference, const guint n_called[5], guint column, guint32 daubed)
{
  if (column == 5)
    return reference_wins (reference, daubed);

  for (guint rows = 0; rows < 32; rows++)
    {
      guint32 cells = 0;

      for (guint row = 0; row < 5; row++)
        cells |= (rows >> row & 1) << (5 * row + column);
      if ((cells & 1u << 12) == 0 &&
          (guint) __builtin_popcount (rows) == MIN (n_called[column], column == 2 ? 4u : 5u) &&
          some_card_wins (reference, n_called, column + 1, daubed | cells))
        return TRUE;
    }
  return FALSE;
}

static guint
find_earliest_by_force (const Reference *reference, const BingoCalls *calls)
{
  guint n_called[5] = { 0 };

  for (guint i = 0; i < calls->n_balls; i++)
    {
      n_called[(calls->balls[i] - 1) / 15]++;
      if (some_card_wins (reference, n_called, 0, 0))
        return i + 1;
    }
  return 0;
}

static void
test_brute_force (void)
{
  for (const Reference *reference = references; reference->name != NULL; reference++)
    for (guint seed = 0; seed < 12; seed++)
      {
        g_autoptr (BingoState) state =
            reference_new_state (reference, seed, seed % 3 == 0 ? 3 * seed : 75);
        g_autoptr (TsrResult) result = test_run (&bingo_best_operation, &state->parent, NULL);
        const BingoBest *best = (const BingoBest *) result;

        g_assert_cmpuint (best->win.call, ==, find_earliest_by_force (reference, &state->calls));
        g_assert_true ((result->verdict == TSR_VERDICT_ANSWERED) == (best->win.call != 0));
        if (best->win.call != 0)
          g_assert_cmpuint (reference_replay (reference, &best->card, &state->calls), ==,
                            best->win.call);
      }
}

static void
test_explanation (void)
{
  g_autoptr (TsrState) state = test_read (&bingo_puzzle, "O61 B2 N36 G47 I16", NULL);
  g_autoptr (TsrResult) result = test_run (&bingo_best_operation, state, NULL);
  g_autofree char *text = test_write (result, TSR_FORMAT_TEXT);

  test_assert_contains (text, "\n2 16 0 47 61\n");
  g_assert_cmpstr (result->headline, ==, "Wins on call 5");
  test_assert_contains (result->explanation, "I16 completes row 3.");
  test_assert_contains (result->explanation, "B×1, I×0, N×1, G×1, O×1");
}

static void
test_checker (void)
{
  g_autoptr (BingoState) state = reference_new_state (&references[0], 1, 75);
  g_autoptr (TsrResult) result = test_run (&bingo_best_operation, &state->parent, NULL);
  const BingoBest *best = (const BingoBest *) result;
  const BingoCalls until_win = bingo_calls_until (&state->calls, best->win.call);
  BingoCard card = best->card;

  g_assert_true (
      bingo_check_card (FORMAT, &card, &state->pattern, &state->calls, best->win.call, NULL));
  g_assert_false (
      bingo_check_card (FORMAT, &card, &state->pattern, &state->calls, best->win.call - 1, NULL));
  g_assert_false (
      bingo_check_card (FORMAT, &card, &state->pattern, &state->calls, best->win.call + 1, NULL));
  g_assert_false (bingo_check_card (FORMAT, &card, &state->pattern, &state->calls, 0, NULL));
  g_assert_false (bingo_check_no_winner (FORMAT, &state->pattern, &until_win, NULL));
  card.cells[0] = card.cells[1];
  g_assert_false (
      bingo_check_card (FORMAT, &card, &state->pattern, &state->calls, best->win.call, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/best/examples", test_examples);
  g_test_add_func ("/bingo/best/brute-force", test_brute_force);
  g_test_add_func ("/bingo/best/explanation", test_explanation);
  g_test_add_func ("/bingo/best/checker", test_checker);
  return g_test_run ();
}
