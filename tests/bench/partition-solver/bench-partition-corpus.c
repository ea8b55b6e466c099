/* SPDX-License-Identifier: MIT */

/* Decides the grids of a corpus inside one process, so that the times are the solver's alone.
 * Usage: bench-partition-corpus [CORPUS.tsv [SECONDS [REGEX]]]
 * Prints the name, verdict and seconds, and for "none" the reason and the seconds to check it. */

#include <stdlib.h>

#include "puzzles/partition/operations/partition-reason.h"
#include "support/test-support.h"
#include "unit/partition-solver/solver-support.h"

typedef struct
{
  guint n_grids;
  guint n_outcomes[PARTITION_STOPPED + 1];
  guint n_checked;
} Tally;

static void
decide (char **row, double seconds, Tally *tally)
{
  static const char *const verdicts[] = { "solved", "none", "timeout" };
  g_autoptr (SolverCase) puzzle = solver_case_new_from_text (row[3], strtoul (row[2], NULL, 10));
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  PartitionProof *proof = NULL;
  PartitionOutcome outcome;

  tsr_budget_set_timeout (budget, seconds);
  outcome = partition_solve_or_refute (&puzzle->grid, 0, budget, puzzle->labels, &proof);
  g_print ("%s\t%s\t%.6f", row[0], verdicts[outcome], g_timer_elapsed (timer, NULL));
  tally->n_grids++;
  tally->n_outcomes[outcome]++;

  if (outcome == PARTITION_SOLVED)
    solver_case_check (puzzle);
  if (outcome == PARTITION_NONE)
    {
      g_autoptr (PartitionReason) reason = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_cmpstr (row[1], !=, "solvable");
      g_timer_start (timer);
      reason = partition_reason_new (proof, &puzzle->grid, budget, &error);
      g_assert_no_error (error);
      g_print ("\t%s%s\t%.6f", partition_proof_ids[reason->proof->kind],
               reason->is_checked ? "" : ",unchecked", g_timer_elapsed (timer, NULL));
      tally->n_checked += reason->is_checked;
    }
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) rows = test_read_table (argc > 1 ? argv[1] : "partition/corpus.tsv", FALSE);
  Tally tally = { 0 };

  for (guint i = 0; i < rows->len; i++)
    if (argc <= 3 || g_regex_match_simple (argv[3], ((char **) rows->pdata[i])[0], 0, 0))
      decide (rows->pdata[i], argc > 2 ? g_ascii_strtod (argv[2], NULL) : 10, &tally);
  g_printerr ("%u of %u decided; %u of the %u with no solution have a checked proof\n",
              tally.n_grids - tally.n_outcomes[PARTITION_STOPPED], tally.n_grids, tally.n_checked,
              tally.n_outcomes[PARTITION_NONE]);

  return 0;
}
