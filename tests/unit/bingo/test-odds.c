/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "bingo-reference.h"
#include "core/tsr-error.h"
#include "puzzles/bingo/operations/bingo-deal.h"
#include "puzzles/bingo/operations/bingo-simulation.h"

/* From Wizard of Odds (on a call) and Durango Bill (by a call). */
static void
test_published (void)
{
  BingoChances line;
  BingoChances blackout;

  bingo_chances_compute (&line, FORMAT, &(BingoPattern){ BINGO_PATTERN_LINE });
  g_assert_cmpfloat (line.by_call[3], ==, 0);
  g_assert_cmpfloat_with_epsilon (line.on_call[4], 0.00000329, 5e-9);
  g_assert_cmpfloat_with_epsilon (line.on_call[10], 0.00033478, 5e-9);
  g_assert_cmpfloat_with_epsilon (line.on_call[18], 0.00330168, 5e-9);
  g_assert_cmpfloat_with_epsilon (line.by_call[19], 0.017993, 5e-7);
  g_assert_cmpfloat_with_epsilon (line.by_call[25], 0.063961, 5e-7);
  g_assert_cmpfloat_with_epsilon (line.mean_call, 41.368574, 5e-7);
  g_assert_cmpfloat (line.by_call[71], ==, 1);

  bingo_chances_compute (&blackout, FORMAT, &(BingoPattern){ BINGO_PATTERN_BLACKOUT });
  g_assert_cmpfloat_with_epsilon (1 / blackout.by_call[48], 799399, 0.5);
}

/* Plays the state's set on random orders, and counts the games that end on each call. */
static void
play_plainly (const Reference *reference, const BingoState *state, guint n_games, guint n_ended[76])
{
  g_autofree BingoCard *cards = bingo_deal (state);
  TsrRandom random = tsr_random_seeded (11, 0);
  BingoCalls calls = state->calls;

  for (guint game = 0; game < n_games; game++)
    {
      guint length = 75;

      tsr_random_shuffle (&random, calls.balls, 75, 1);
      for (guint i = 0; i < state->request.n_cards; i++)
        {
          const guint call = reference_replay (reference, &cards[i], &calls);

          length = MIN (length, call);
        }
      n_ended[length]++;
    }
}

static void
test_against_play (void)
{
  const guint n_games = 20000;

  for (const Reference *reference = references; reference->name != NULL; reference++)
    {
      g_autoptr (BingoState) state = reference_new_state (reference, 0, 75);
      guint n_ended[76] = { 0 };
      BingoChances chances;
      double n_won = 0;

      state->request.n_cards = 1;
      bingo_chances_compute (&chances, FORMAT, &state->pattern);
      play_plainly (reference, state, n_games, n_ended);
      for (guint call = 1; call <= 75; call++)
        {
          const double chance = chances.by_call[call];

          n_won += n_ended[call];
          g_assert_cmpfloat_with_epsilon (n_won, n_games * chance,
                                          4 * sqrt (n_games * chance * (1 - chance)) + 2);
        }
    }
}

static void
test_simulation (void)
{
  const guint n_games = 1000;

  for (const Reference *reference = references; reference->name != NULL; reference++)
    for (guint n_cards = 1; n_cards <= 12; n_cards += 11)
      {
        g_autoptr (BingoState) state = reference_new_state (reference, 0, 75);
        g_autoptr (TsrResult) result = NULL;
        const BingoSimulation *simulation;
        guint n_ended[76] = { 0 };
        double sum = 0;
        double squares = 0;
        double deviation;

        state->request.n_cards = n_cards;
        result = test_run (&bingo_simulation_operation, &state->parent, NULL);
        simulation = (const BingoSimulation *) result;
        play_plainly (reference, state, n_games, n_ended);
        for (guint call = 1; call <= 75; call++)
          {
            sum += n_ended[call] * call;
            squares += n_ended[call] * call * call;
          }
        deviation = sqrt ((squares - sum * sum / n_games) / n_games);

        test_assert_contains (result->headline, "Simulated");
        g_assert_cmpfloat_with_epsilon (simulation->mean_length, sum / n_games,
                                        4 * deviation / sqrt (n_games));
        g_assert_cmpfloat_with_epsilon (simulation->standard_error * sqrt (simulation->n_games),
                                        deviation, 0.2 * deviation);
        if (n_cards == 1)
          g_assert_cmpfloat_with_epsilon (simulation->mean_length,
                                          simulation->parent.chances.mean_call,
                                          4 * simulation->standard_error);
      }
}

static void
test_simulation_stops (void)
{
  g_autoptr (BingoState) state = reference_new_state (&references[0], 0, 0);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  TsrJob job = { .operation = &bingo_simulation_operation,
                 .state = &state->parent,
                 .budget = budget };

  tsr_budget_set_work_limit (budget, 100);
  g_assert_null (tsr_job_run (&job, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
}

static void
test_format (void)
{
  static const struct
  {
    double chance;
    const char *text;
  } cases[] = {
    { 0, "0%" },           { 1, "100%" },           { 0.5, "50.0%" },
    { 0.0033, "0.33%" },   { 0.99997, "99.9970%" }, { 2e-6, "1 in 500" },
    { 4e-20, "2.5×10¹⁹" }, { 1.001e-9, "1.0×10⁹" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = bingo_format_chance (cases[i].chance);

      test_assert_contains (text, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/odds/published", test_published);
  g_test_add_func ("/bingo/odds/against-play", test_against_play);
  g_test_add_func ("/bingo/odds/simulation", test_simulation);
  g_test_add_func ("/bingo/odds/simulation-stops", test_simulation_stops);
  g_test_add_func ("/bingo/odds/format", test_format);
  return g_test_run ();
}
