/* SPDX-License-Identifier: MIT */

#include "partition-operations.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/engine/partition-engine.h"
#include "puzzles/partition/engine/partition-next-solution.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/formats/partition-proof-file.h"
#include "puzzles/partition/formats/partition-text.h"

const char *const partition_groups_option[] = { "groups", NULL };

void
partition_answer_clear (TsrResult *result)
{
  g_clear_pointer (&((PartitionAnswer *) result)->grouping, partition_grouping_free);
  g_clear_pointer (&((PartitionAnswer *) result)->reason, partition_reason_unref);
}

const PartitionGrouping *
partition_result_get_grouping (const TsrResult *result)
{
  if (result == NULL || result->operation->clear != partition_answer_clear)
    return NULL;
  return ((const PartitionAnswer *) result)->grouping;
}

const PartitionReason *
partition_result_get_reason (const TsrResult *result)
{
  if (result == NULL || result->operation->clear != partition_answer_clear)
    return NULL;
  return ((const PartitionAnswer *) result)->reason;
}

guint32 *
partition_find_first (const TsrJob *job,
                      TsrResult *result,
                      PartitionReason **reason,
                      GError **error)
{
  const PartitionGrid *grid = partition_result_get_grid (result);
  /* Unless a seed is asked for, the same question tends to get the same answer. */
  const guint64 seed = tsr_options_get (job->options, "seed") != NULL ? job->seed : 0;
  g_autofree guint32 *labels = g_new (guint32, partition_grid_count_cells (grid));
  PartitionProof *proof = NULL;
  const PartitionOutcome outcome =
      partition_solve_or_refute (grid, seed, job->budget, labels, &proof);

  if (outcome == PARTITION_SOLVED)
    return g_steal_pointer (&labels);
  if (outcome == PARTITION_STOPPED)
    tsr_budget_set_error_if_stopped (job->budget, error);
  else
    *reason = partition_reason_new (proof, grid, job->budget, error);
  if (*reason != NULL)
    partition_reason_explain (*reason, result);
  return NULL;
}

static void
describe (TsrResult *result)
{
  const PartitionAnswer *answer = (const PartitionAnswer *) result;
  g_autofree char *size = NULL;
  g_autofree char *sum = NULL;
  PartitionTarget target = { 0 };

  if (answer->reason != NULL)
    {
      partition_reason_explain (answer->reason, result);
      return;
    }
  if (answer->grouping == NULL)
    {
      result->headline = g_strdup (_ ("There is no other solution."));
      return;
    }

  partition_grid_get_target (partition_result_get_grid (result), &target);
  size = tsr_format_count (target.size);
  sum = tsr_format_count (target.sum);
  result->headline = g_strdup (_ ("Solved"));
  /* Translators: the number of cells in a group, and the sum of its digits. */
  result->explanation =
      g_strdup_printf (ngettext ("Each group has %1$s cell and a sum of %2$s.",
                                 "Each group has %1$s cells and a sum of %2$s.", target.size),
                       size, sum);
}

static gboolean
take_solution (const guint32 *labels, gpointer user_data)
{
  PartitionAnswer *answer = user_data;
  const PartitionGrid *grid = partition_result_get_grid (&answer->base);

  answer->grouping = partition_grouping_new (grid, labels);
  answer->fingerprint = partition_fingerprint (grid, labels);
  describe (&answer->base);
  return FALSE;
}

static TsrResult *
run_solve (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionAnswer));
  PartitionAnswer *answer = (PartitionAnswer *) result;
  const char *proof_path = tsr_options_get (job->options, "proof");
  g_autofree guint32 *labels = partition_find_first (job, result, &answer->reason, error);

  if (labels != NULL)
    take_solution (labels, result);
  else if (answer->reason == NULL ||
           (proof_path != NULL && answer->reason->proof->kind != PARTITION_PROOF_SEARCH &&
            !partition_proof_save (answer->reason->proof, proof_path, error)))
    return NULL;
  return g_steal_pointer (&result);
}

static TsrResult *
run_next (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionAnswer));
  const PartitionGrid *grid = partition_result_get_grid (result);
  g_autoptr (PartitionNextSolution) next = partition_next_solution_new (grid);
  const char *seen = tsr_options_get (job->options, "seen");
  char *end = NULL;

  for (; seen != NULL && g_ascii_isdigit (*seen); seen = end + strspn (end, " "))
    partition_next_solution_skip (next, g_ascii_strtoull (seen, &end, 10));
  if (!partition_next_solution_find (next, job->budget, take_solution, result))
    {
      tsr_budget_set_error_if_stopped (job->budget, error);
      return NULL;
    }
  if (partition_result_get_grouping (result) == NULL)
    {
      result->verdict = TSR_VERDICT_IMPOSSIBLE;
      describe (result);
    }
  return g_steal_pointer (&result);
}

static gboolean
check_answer (const TsrResult *result, GError **error)
{
  const PartitionGrouping *grouping = partition_result_get_grouping (result);

  return grouping == NULL ||
         partition_check_solution (partition_result_get_grid (result), grouping->labels, error);
}

static gboolean
write_answer (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionGrid *grid = partition_result_get_grid (result);
  const PartitionGrouping *grouping = partition_result_get_grouping (result);
  const PartitionReason *reason = partition_result_get_reason (result);

  if (output->format == TSR_FORMAT_JSON)
    {
      partition_text_open_json (output->text, grid);
      g_string_append (output->text, ",\"solution\":");
      partition_text_append_json_labels (output->text, grid,
                                         grouping != NULL ? grouping->labels : NULL);
      if (reason != NULL)
        g_string_append_printf (output->text, ",\"reason\":\"%s\",\"checked\":%s",
                                partition_proof_ids[reason->proof->kind],
                                reason->is_checked ? "true" : "false");
      g_string_append (output->text, "}\n");
    }
  else if (grouping != NULL)
    partition_text_append_cells (output->text, grid, grouping->labels, output->format);
  else
    g_string_append (output->text, "None\n");
  return TRUE;
}

const TsrOperation partition_solve_operation = {
  .accepts = (const char *const[]){ "groups", "proof", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_COMPACT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,
  .figure = &partition_figure,
  .run = run_solve,
  .describe = describe,
  .check = check_answer,
  .write = write_answer,
  .clear = partition_answer_clear,
};

const TsrOperation partition_next_operation = {
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_COMPACT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,
  .figure = &partition_figure,
  .run = run_next,
  .describe = describe,
  .check = check_answer,
  .write = write_answer,
  .clear = partition_answer_clear,
};
