/* SPDX-License-Identifier: MIT */

#include "partition-operations.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "core/tsr-language.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/formats/partition-text.h"

static char *
describe_fault (const PartitionGrouping *grouping, PartitionFault fault)
{
  const PartitionGroup *group = &grouping->groups[fault.group];
  const PartitionGroup *other = &grouping->groups[fault.other];
  const PartitionName name = partition_label_to_name (group->name);
  const PartitionName other_name = partition_label_to_name (other->name);

  if (fault.kind == PARTITION_FAULT_SIZE)
    /* Translators: the letter of a group and its number of cells, then the same for another. */
    return g_strdup_printf (
        _ ("The groups differ in size: group %1$s has %2$u and group %3$s has %4$u."), name.text,
        group->size, other_name.text, other->size);
  if (fault.kind == PARTITION_FAULT_SUM)
    /* Translators: the letter of a group and the sum of its digits, then the same for another. */
    return g_strdup_printf (
        _ ("The groups differ in sum: group %1$s has %2$u and group %3$s has %4$u."), name.text,
        group->sum, other_name.text, other->sum);
  /* Translators: %s is the letter of a group. */
  return g_strdup_printf (
      _ ("Group %s is not connected: its cells must be joined through their sides."), name.text);
}

/* NULL if no rule is broken. */
static char *
find_broken_rule (const TsrResult *result)
{
  const PartitionGrid *grid = partition_result_get_grid (result);
  const PartitionGrouping *grouping = partition_result_get_grouping (result);
  g_autoptr (PartitionChecker) checker = NULL;
  PartitionFault fault;

  if (grouping->n_groups != grid->groups)
    /* Translators: both are numbers. */
    return g_strdup_printf (_ ("The number of groups is %1$u, but it should be %2$u."),
                            grouping->n_groups, grid->groups);
  checker = partition_checker_new (grid);
  fault = partition_checker_find_fault (checker, grouping->labels);
  return fault.kind != PARTITION_FAULT_NONE ? describe_fault (grouping, fault) : NULL;
}

static void
describe (TsrResult *result)
{
  result->explanation = find_broken_rule (result);
  result->verdict = result->explanation == NULL ? TSR_VERDICT_ANSWERED : TSR_VERDICT_IMPOSSIBLE;
  result->headline = g_strdup (result->explanation == NULL ? _ ("These groups are a solution")
                                                           : _ ("These groups break a rule"));
}

static TsrResult *
run_check (const TsrJob *job, GError **error)
{
  const PartitionState *state = (const PartitionState *) job->state;
  PartitionAnswer *answer;
  TsrResult *result;

  if (state->labels == NULL)
    {
      tsr_fail_input (
          error, "%s",
          _ ("There is nothing to check. Write the label of its group after each digit, as in “1a5a6b”."));
      return NULL;
    }

  answer = tsr_result_new (job, sizeof *answer);
  answer->grouping = partition_grouping_new (&state->grid, state->labels);
  result = &answer->base;
  describe (result);
  return result;
}

static gboolean
write_check (const TsrResult *result, TsrOutput *output, GError **error)
{
  /* Standard output is the same in every language. */
  TSR_IN_LANGUAGE (tsr_language_find ("en"));
  g_autofree char *rule =
      result->verdict == TSR_VERDICT_IMPOSSIBLE ? find_broken_rule (result) : NULL;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%s\n", rule != NULL ? rule : "Valid");
      return TRUE;
    }
  text = result->state->puzzle->serialize (result->state);
  json_builder_begin_object (builder);
  tsr_json_add_boolean (builder, "valid", rule == NULL);
  tsr_json_add_string (builder, "broken_rule", rule);
  tsr_json_add_string (builder, "puzzle", result->state->puzzle->id);
  tsr_json_add_string (builder, "text", text);
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
  return TRUE;
}

const TsrOperation partition_check_operation = {
  .option = "check",
  .accepts = partition_groups_option,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_COMPACT | TSR_FORMAT_JSON,
  .figure = &partition_figure,
  .run = run_check,
  .describe = describe,
  .write = write_check,
  .clear = partition_answer_clear,
};
