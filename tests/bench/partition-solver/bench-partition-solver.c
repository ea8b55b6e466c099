/* SPDX-License-Identifier: MIT */

/* Large grids: time, memory, compactness, and how soon a stop takes effect. */

#include "puzzles/partition/engine/partition-engine.h"
#include "unit/partition-solver/solver-support.h"

#include <sys/resource.h>

#define TIMEOUT 20
#define N_STOPS 12

typedef struct
{
  guint side;
  guint groups;
} Size;

static const char *const family_names[] = {
  [SOLVER_DIGITS_UNIFORM] = "uniform",
  [SOLVER_DIGITS_EXTREME] = "extreme",
  [SOLVER_DIGITS_SPARSE] = "sparse",
  [SOLVER_DIGITS_SLOPE] = "slope",
};

static SolverCase *
make_case (SolverDigits digits, Size size)
{
  TsrRandom random = tsr_random_seeded (size.side, digits);

  return solver_case_new_random (&random, digits, size.side, size.side, 0, size.groups);
}

/* Of the whole process so far, which is why the sizes go up. */
static double
get_peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

static void
measure_solve (SolverDigits digits, Size size)
{
  g_autoptr (SolverCase) puzzle = make_case (digits, size);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  PartitionOutcome outcome;
  double seconds;

  tsr_budget_set_timeout (budget, TIMEOUT);
  outcome = partition_solve (SOLVER_PROBLEM (puzzle), 0, budget, puzzle->labels);
  seconds = g_timer_elapsed (timer, NULL);

  g_print ("%-8s %5u %6u %9.3f %8.0f %8.0f", family_names[digits], size.side, size.groups, seconds,
           seconds * 1e9 / size.side / size.side, get_peak_megabytes ());
  if (outcome == PARTITION_SOLVED)
    g_print (" %8.2f\n", solver_case_check (puzzle));
  else
    g_print (" %8s\n", outcome == PARTITION_NONE ? "none" : "stopped");
}

/* Stops at times that are spread over the first @span seconds. */
static void
measure_stops (SolverDigits digits, Size size, double span)
{
  g_autoptr (SolverCase) puzzle = make_case (digits, size);
  guint n_stopped = 0;
  double longest = 0;

  for (guint i = 0; i < N_STOPS; i++)
    {
      const double timeout = span * i * i / (N_STOPS * N_STOPS);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      g_autoptr (GTimer) timer = g_timer_new ();

      tsr_budget_set_timeout (budget, timeout);
      n_stopped +=
          partition_solve (SOLVER_PROBLEM (puzzle), i, budget, puzzle->labels) == PARTITION_STOPPED;
      longest = MAX (longest, g_timer_elapsed (timer, NULL) - timeout);
    }
  g_print ("%-8s %5u %6u %9u %16.1f\n", family_names[digits], size.side, size.groups, n_stopped,
           longest * 1000);
}

int
main (void)
{
  static const Size sizes[] = { { 125, 25 }, { 260, 26 }, { 500, 25 }, { 1000, 25 }, { 2000, 25 } };

  g_print ("The outline is the length of all borders over what square groups would have.\n\n");
  g_print ("%-8s %5s %6s %9s %8s %8s %8s\n", "digits", "side", "groups", "seconds", "ns/cell",
           "peak MB", "outline");
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (SolverDigits digits = 0; digits < G_N_ELEMENTS (family_names); digits++)
      measure_solve (digits, sizes[i]);

  g_print ("\n%-8s %5s %6s %9s %16s\n", "digits", "side", "groups", "stops", "longest wait, ms");
  measure_stops (SOLVER_DIGITS_UNIFORM, (Size){ 30, 90 }, 1);
  measure_stops (SOLVER_DIGITS_SLOPE, (Size){ 13, 13 }, 1);
  measure_stops (SOLVER_DIGITS_SLOPE, (Size){ 50, 125 }, 0.2);
  measure_stops (SOLVER_DIGITS_UNIFORM, (Size){ 1000, 25 }, 0.15);
  measure_stops (SOLVER_DIGITS_UNIFORM, (Size){ 1000, 100000 }, 1);
  measure_stops (SOLVER_DIGITS_UNIFORM, (Size){ 2048, 64 }, 0.6);
  return 0;
}
