/* SPDX-License-Identifier: MIT */

/* Generates puzzles from consecutive seeds and plays each to the end by hints.
 * Usage: bench-partition-play [SEEDS] */

#include <stdlib.h>

#include "puzzles/partition/engine/tutor/partition-walkthrough.h"
#include "unit/partition-play/play-support.h"

static GArray *hint_times;
static GTimer *timer;
static guint most_groups;
static guint most_tries;

static void
record (GArray *times)
{
  const double seconds = g_timer_elapsed (timer, NULL);

  g_array_append_vals (times, &seconds, 1);
  g_timer_start (timer);
}

static void
record_hint (const PartitionHint *hint)
{
  most_groups = MAX (most_groups, hint->n_groups);
  most_tries = MAX (most_tries, hint->tries);
  record (hint_times);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_times (GArray *times)
{
  g_array_sort (times, compare_times);
  g_print (" %9.1f %9.1f", 1000 * g_array_index (times, double, times->len / 2),
           1000 * g_array_index (times, double, times->len - 1));
}

static void
measure (const PartitionRequest *request, guint n_seeds)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_hints[PARTITION_N_TECHNIQUES] = { 0 };
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  guint efforts[2] = { G_MAXUINT, 0 };

  g_array_set_size (hint_times, 0);
  most_groups = most_tries = 0;
  for (guint seed = 1; seed <= n_seeds; seed++)
    {
      g_autoptr (TsrHistory) history = NULL;
      PartitionDraft draft;
      PartitionGrid grid;
      guint effort;

      g_timer_start (timer);
      draft = play_generate (request, seed);
      record (times);

      grid = partition_draft_get_grid (&draft, request);
      history = play_start (&grid);
      play_by_hints (history, draft.solution, n_hints, record_hint);
      effort = partition_rate (&grid, budget).effort;
      efforts[0] = MIN (efforts[0], effort);
      efforts[1] = MAX (efforts[1], effort);
    }

  g_print ("%u %ux%u/%u %-7s", request->generator, request->rows, request->columns, request->groups,
           partition_difficulty_ids[request->difficulty]);
  print_times (times);
  print_times (hint_times);
  g_print (" %6.1f %6u %6u %6u %5u-%u\n", (double) hint_times->len / n_seeds,
           n_hints[PARTITION_TECHNIQUE_SEARCH], most_groups, most_tries, efforts[0], efforts[1]);
}

int
main (int argc, char **argv)
{
  const guint n_seeds = argc > 1 ? CLAMP (strtoul (argv[1], NULL, 10), 1, 100000) : 100;

  hint_times = g_array_new (FALSE, FALSE, sizeof (double));
  timer = g_timer_new ();

  g_print (
      "%u seeds; times in ms. Targets: medians of 100 (6x6) and 2000 (9x9), and 100 for a hint.\n",
      n_seeds);
  g_print ("%-15s %19s %19s %13s %13s\n", "generator", "generating", "one hint", "hints", "most");
  g_print ("%15s %9s %9s %9s %9s %6s %6s %6s %6s %9s\n", "", "median", "slowest", "median",
           "slowest", "mean", "search", "groups", "tries", "effort");
  for (guint generator = PARTITION_GENERATOR_LADDER; generator > 0; generator--)
    for (guint side = 6; side <= 9; side += 3)
      for (PartitionDifficulty level = PARTITION_EASY; level <= PARTITION_HARD; level++)
        measure (&(PartitionRequest){ side, side, side, level, generator }, n_seeds);

  g_timer_destroy (timer);
  g_array_unref (hint_times);
  return 0;
}
