/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "partition-operations.h"
#include "partition-setting.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/engine/tutor/partition-walkthrough.h"
#include "puzzles/partition/formats/partition-collection-file.h"
#include "puzzles/partition/formats/partition-text.h"
#include "puzzles/partition/formats/partition-web-page.h"

void
partition_batch_collect (const PartitionBatch *batch,
                         PartitionCollection *collection,
                         TsrBudget *budget)
{
  for (guint i = 0; i < batch->n_drafts; i++)
    {
      const PartitionGrid grid = partition_draft_get_grid (&batch->drafts[i], &batch->request);
      PartitionRating rating = { batch->request.difficulty };

      if (batch->request.generator == PARTITION_GENERATOR_LADDER)
        rating.effort = partition_rate (&grid, budget).effort;
      partition_collection_append (
          collection, partition_entry_new ("", &grid, batch->drafts[i].solution, rating));
    }
}

void
partition_collection_write_html (const PartitionCollection *collection, TsrOutput *output)
{
  const char *title =
      output->title != NULL && *output->title != '\0' ? output->title : collection->title;

  partition_web_page_append (output->text, collection, *title != '\0' ? title : _ ("Partition"));
}

static gboolean
collect_grid (const TsrJob *job, PartitionCollected *self, GError **error)
{
  const PartitionGrid *grid = partition_result_get_grid (&self->base);
  g_autofree guint32 *solution = NULL;
  PartitionRating rating;
  gboolean is_unique;

  if (!partition_entry_can_hold (grid))
    return tsr_fail_input (error,
                           _ ("A puzzle in a collection can have up to 30 rows and 30 columns."));
  solution = partition_find_first (job, &self->base, &self->reason, error);
  if (solution == NULL)
    return self->base.verdict == TSR_VERDICT_IMPOSSIBLE;

  is_unique = partition_is_unique (grid, job->budget);
  rating = partition_rate (grid, job->budget);
  if (tsr_budget_set_error_if_stopped (job->budget, error))
    return FALSE;
  if (!is_unique)
    return tsr_fail_input (
        error,
        _ ("This grid has more than one solution, and a puzzle in a collection must have just one."));
  partition_collection_append (self->collection, partition_entry_new ("", grid, solution, rating));
  return TRUE;
}

static void
describe (TsrResult *result)
{
  const PartitionCollected *self = (const PartitionCollected *) result;

  if (self->reason != NULL)
    partition_reason_explain (self->reason, result);
  else
    result->headline =
        g_strdup (*self->collection->title != '\0' ? self->collection->title : _ ("Partition"));
}

static TsrResult *
run_collection (const TsrJob *job, GError **error)
{
  const PartitionCollection *collection = ((const PartitionState *) job->state)->collection;
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionCollected));
  PartitionCollected *self = (PartitionCollected *) result;

  self->collection =
      collection != NULL ? partition_collection_copy (collection) : partition_collection_new ();
  if (collection != NULL && collection->entries->len == 0)
    {
      tsr_fail_input (error, _ ("The collection has no puzzles yet."));
      return NULL;
    }
  if (collection == NULL && !collect_grid (job, self, error))
    return NULL;
  if (self->reason == NULL)
    describe (result);
  return g_steal_pointer (&result);
}

static TsrResult *
run_collect_new (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionCollected));
  PartitionCollected *self = (PartitionCollected *) result;
  g_autoptr (TsrOptions) options = tsr_options_copy (job->options);
  guint top = PARTITION_EASY;
  guint64 n_left = 1;

  self->collection = partition_collection_new ();
  if (!tsr_options_get_choice (options, "difficulty", partition_difficulty_ids, &top, error) ||
      !tsr_options_get_uint (options, "puzzles", 1, PARTITION_MAX_PUZZLES, &n_left, error))
    return NULL;

  for (guint level = tsr_options_get (options, "ramp") != NULL ? PARTITION_EASY : top;
       level <= top && n_left > 0; level++)
    {
      const guint64 share = (n_left + top - level) / (top - level + 1);
      g_autoptr (TsrResult) batch = NULL;

      tsr_options_set (options, "difficulty", partition_difficulty_ids[level]);
      tsr_options_set_uint (options, "puzzles", share);
      batch = tsr_job_run (&(TsrJob){ &partition_generate_operation, NULL, options, job->budget },
                           error);
      if (batch == NULL)
        return NULL;
      partition_batch_collect ((const PartitionBatch *) batch, self->collection, job->budget);
      n_left -= share;
    }
  partition_collection_sort (self->collection);
  return tsr_budget_set_error_if_stopped (job->budget, error) ? NULL : g_steal_pointer (&result);
}

static gboolean
check_collected (const TsrResult *result, GError **error)
{
  const PartitionCollection *collection = ((const PartitionCollected *) result)->collection;

  for (guint i = 0; i < collection->entries->len; i++)
    {
      const PartitionState *solved = partition_collection_get (collection, i)->solved;

      if (!partition_check_solution (&solved->grid, solved->labels, error))
        return FALSE;
    }
  return TRUE;
}

static void
append_json_lines (GString *text, const PartitionCollection *collection)
{
  for (guint i = 0; i < collection->entries->len; i++)
    {
      const PartitionEntry *entry = partition_collection_get (collection, i);
      g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), entry->title);
      g_autofree char *title = json_to_string (node, FALSE);

      partition_text_open_json (text, &entry->solved->grid);
      g_string_append_printf (text, ",\"number\":%u", i + 1);
      if (*entry->title != '\0')
        g_string_append_printf (text, ",\"title\":%s", title);
      g_string_append (text, ",\"solution\":");
      partition_text_append_json_labels (text, &entry->solved->grid, entry->solved->labels);
      g_string_append (text, "}\n");
    }
}

static gboolean
write_collected (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionCollection *collection = ((const PartitionCollected *) result)->collection;

  if (collection->entries->len == 0)
    g_string_append (output->text, output->format == TSR_FORMAT_JSON ? "null\n" : "None\n");
  else if (output->format == TSR_FORMAT_HTML)
    partition_collection_write_html (collection, output);
  else if (output->format == TSR_FORMAT_JSON)
    append_json_lines (output->text, collection);
  else
    {
      g_autofree char *text = partition_collection_serialize (collection);

      g_string_append_printf (output->text, "%s\n", text);
    }
  return TRUE;
}

static void
clear_collected (TsrResult *result)
{
  g_clear_pointer (&((PartitionCollected *) result)->reason, partition_reason_unref);
  g_clear_pointer (&((PartitionCollected *) result)->collection, partition_collection_free);
}

const TsrOperation partition_collection_operation = {
  .option = "collection",
  .accepts = partition_groups_option,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON | TSR_FORMAT_HTML,
  .fills_request = TRUE,
  .takes_whole_state = TRUE,
  .run = run_collection,
  .describe = describe,
  .check = check_collected,
  .write = write_collected,
  .paginate = partition_collected_paginate,
  .clear = clear_collected,
};

const TsrOperation partition_collect_new_operation = {
  .run = run_collect_new,
  .check = check_collected,
  .clear = clear_collected,
};
