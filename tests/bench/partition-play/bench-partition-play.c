/* SPDX-License-Identifier: MIT */

/* Generates puzzles from consecutive seeds and plays each to the end by hints.
 * Usage: bench-partition-play [SEEDS] */

#include <stdlib.h>

#include "unit/partition-play/play-support.h"

static GArray *hint_times;
static GTimer *timer;

static void
record (GArray *times)
{
  const double seconds = g_timer_elapsed (timer, NULL);

  g_array_append_vals (times, &seconds, 1);
  g_timer_start (timer);
}

static void
record_hint (void)
{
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
  guint n_hints[PARTITION_UNGRADED + 1] = { 0 };

  g_array_set_size (hint_times, 0);
  for (guint seed = 1; seed <= n_seeds; seed++)
    {
      g_autoptr (TsrHistory) history = NULL;
      PartitionDraft draft;
      PartitionGrid grid;

      g_timer_start (timer);
      draft = play_generate (request, seed);
      record (times);

      grid = partition_draft_get_grid (&draft, request);
      history = play_start (&grid);
      play_by_hints (history, draft.solution, n_hints, record_hint);
    }

  g_print ("%ux%u/%u %-7s", request->rows, request->columns, request->groups,
           partition_difficulty_ids[request->difficulty]);
  print_times (times);
  print_times (hint_times);
  for (guint level = 0; level <= PARTITION_UNGRADED; level++)
    g_print (" %7.1f", (double) n_hints[level] / n_seeds);
  g_print ("\n");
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
  g_print ("%13s %19s %19s %31s\n", "", "generating", "one hint", "hints for a puzzle, by level");
  g_print ("%13s %9s %9s %9s %9s %7s %7s %7s %7s\n", "", "median", "slowest", "median", "slowest",
           "easy", "medium", "hard", "search");
  for (guint side = 6; side <= 9; side += 3)
    for (PartitionDifficulty difficulty = PARTITION_EASY; difficulty <= PARTITION_HARD;
         difficulty++)
      measure (&(PartitionRequest){ side, side, side, difficulty }, n_seeds);

  g_timer_destroy (timer);
  g_array_unref (hint_times);
  return 0;
}
