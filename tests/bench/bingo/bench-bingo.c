/* SPDX-License-Identifier: MIT */

#include <sys/resource.h>

#include "puzzles/bingo/operations/bingo-cards.h"
#include "puzzles/bingo/operations/bingo-simulation.h"
#include "support/test-support.h"

#define FORMAT bingo_format_get (BINGO_KIND_75)

#define N_DRAWINGS 200

static double
time_operation (const TsrOperation *operation, const BingoState *state)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (TsrResult) result = test_run (operation, &state->parent, NULL);

  g_assert_cmpint (result->verdict, ==, TSR_VERDICT_ANSWERED);
  return g_timer_elapsed (timer, NULL);
}

static void
bench_pdf (BingoState *state)
{
  const TsrExportSettings settings = { .format = TSR_FORMAT_PDF, .pages = { TSR_PAPER_A4, 4 } };
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GBytes) pdf = NULL;
  struct rusage usage;

  state->request = (BingoRequest){ BINGO_SET_ALL_WIN, 1000, 30 };
  pdf = test_export (&(TsrSubject){ .state = &state->parent, .operation = &bingo_cards_operation },
                     &settings);
  getrusage (RUSAGE_SELF, &usage);
  g_print (
      "PDF of 1,000 cards: %.3f s, peak memory %.1f MB, file %.1f MB (target: 2 s, 100 MB)\n\n",
      g_timer_elapsed (timer, NULL), usage.ru_maxrss / 1000.0, g_bytes_get_size (pdf) / 1e6);
}

static void
bench_patterns (BingoState *state)
{
  /* This call can complete every pattern here. */
  state->request = (BingoRequest){ BINGO_SET_ALL_WIN, BINGO_MAX_CARDS, 56 };
  state->pattern.rotations = TRUE;

  g_print ("Seconds for 10,000 cards that win on one call and for the odds (target: 1 s each),\n"
           "and for 10,000 simulated games with those cards.\n%-16s %8s %8s %8s\n",
           "", "cards", "odds", "games");
  for (guint kind = 0; kind < BINGO_N_PATTERNS; kind++)
    {
      state->pattern.kind = kind;
      g_print ("%-16s", bingo_pattern_kind_get_title (FORMAT, kind));
      g_print (" %8.4f", time_operation (&bingo_cards_operation, state));
      g_print (" %8.4f", time_operation (&bingo_odds_operation, state));
      g_print (" %8.4f\n", time_operation (&bingo_simulation_operation, state));
    }
}

static void
bench_drawings (BingoState *state)
{
  TsrRandom random = tsr_random_seeded (1, 0);
  double slowest = 0;

  state->pattern.kind = BINGO_PATTERN_DRAWN;
  for (guint i = 0; i < N_DRAWINGS; i++)
    {
      double seconds;

      state->pattern.drawing = (tsr_random_next (&random) & bingo_format_get_cells (FORMAT)) | 1;
      seconds = time_operation (&bingo_odds_operation, state);
      slowest = MAX (slowest, seconds);
    }
  g_print ("\nSlowest odds of %d random drawings with rotations: %.4f s\n", N_DRAWINGS, slowest);
}

static void
bench_strips (BingoState *state)
{
  bingo_state_set_format (state, bingo_format_get (BINGO_KIND_90));
  state->request = (BingoRequest){ .n_cards = BINGO_MAX_CARDS * BINGO_STRIP_LENGTH };
  g_print ("10,000 strips, dealt and checked: %.3f s (target: 1 s)\n",
           time_operation (&bingo_cards_operation, state));
}

int
main (void)
{
  g_autoptr (BingoState) state = (BingoState *) tsr_puzzle_load_example (&bingo_puzzle, 0);

  bench_pdf (state);
  bench_patterns (state);
  bench_drawings (state);
  bench_strips (state);
  return 0;
}
