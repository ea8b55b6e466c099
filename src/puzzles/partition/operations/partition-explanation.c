/* SPDX-License-Identifier: MIT */

#include "partition-explanation.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-hint-text.h"
#include "partition-operations.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/engine/tutor/partition-hint-check.h"
#include "puzzles/partition/formats/partition-text.h"

char *
partition_explanation_dup_heading (const PartitionExplanation *self, guint step)
{
  /* Translators: %3$s is the name of a technique, such as "One Way Out". */
  return g_strdup_printf (
      _ ("Step %1$u of %2$u: %3$s"), step + 1, self->walkthrough->steps->len,
      partition_technique_get_title (partition_explanation_get_step (self, step)->technique));
}

static const char *
sum_up (const PartitionWalkthrough *walkthrough)
{
  return walkthrough->n_searches == 0
             ? _ ("Every step followed from those before it, so there is no other solution.")
             : _ ("Some steps rested on search, so there may be other solutions.");
}

static void
describe (TsrResult *result)
{
  const PartitionExplanation *self = (const PartitionExplanation *) result;

  if (self->reason != NULL)
    {
      partition_reason_explain (self->reason, result);
      return;
    }
  result->headline = g_strdup (_ ("Solved!"));
  result->explanation = g_strdup (sum_up (self->walkthrough));
}

static TsrResult *
run_explain (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionExplanation));
  PartitionExplanation *self = (PartitionExplanation *) result;
  const PartitionGrid *grid = partition_result_get_grid (result);
  g_autofree char *limit = tsr_format_count (PARTITION_MAX_WALKTHROUGH_CELLS);

  if (partition_grid_count_cells (grid) > PARTITION_MAX_WALKTHROUGH_CELLS)
    {
      /* Translators: %s is a number. */
      tsr_fail_input (error, _ ("To be explained, a grid cannot have more cells than %s."), limit);
      return NULL;
    }

  self->frames = g_array_new (FALSE, FALSE, sizeof (PartitionFrame));
  self->solution = partition_find_first (job, result, &self->reason, error);
  if (self->solution == NULL)
    return result->verdict == TSR_VERDICT_IMPOSSIBLE ? g_steal_pointer (&result) : NULL;

  self->walkthrough = partition_walkthrough_new (grid, self->solution, job->budget);
  if (tsr_budget_set_error_if_stopped (job->budget, error))
    return NULL;
  for (guint step = 0; step < self->walkthrough->steps->len; step++)
    for (guint group = 0; group < MAX (partition_explanation_get_step (self, step)->n_groups, 1);
         group++)
      g_array_append_vals (self->frames, &(PartitionFrame){ step, group }, 1);
  describe (result);
  return g_steal_pointer (&result);
}

static gboolean
check_explanation (const TsrResult *result, GError **error)
{
  const PartitionExplanation *self = (const PartitionExplanation *) result;
  const PartitionGrid *grid = partition_result_get_grid (result);
  g_autofree guint8 *board = partition_game_dup_marks (NULL, grid);
  g_autofree guint8 *solved = partition_game_dup_marks (NULL, grid);

  if (self->solution == NULL)
    return TRUE;
  for (guint step = 0; step < self->walkthrough->steps->len; step++)
    {
      if (!partition_hint_check (partition_explanation_get_step (self, step), grid, board,
                                 self->solution, error))
        return FALSE;
      partition_hint_apply (partition_explanation_get_step (self, step), board);
    }
  partition_marks_set_solution (grid, solved, self->solution);
  if (memcmp (board, solved, partition_count_edges (grid)) != 0)
    return tsr_fail_check (error, "the steps lead to the solution");
  return partition_check_solution (grid, self->solution, error);
}

static void
append_json_moves (GString *text,
                   const PartitionHint *hint,
                   const PartitionGrid *grid,
                   PartitionMark mark)
{
  const char *comma = "";

  for (guint i = 0; i < hint->moves->len; i++)
    {
      const PartitionEdgeMark move = g_array_index (hint->moves, PartitionEdgeMark, i);

      if (move.mark != mark)
        continue;
      g_string_append_printf (text, "%s[%u,%u]", comma, partition_edge_get_first (move.edge),
                              partition_edge_get_second (grid, move.edge));
      comma = ",";
    }
}

/* The plain words have nothing in them that JSON escapes. */
static void
append_json_step (GString *text,
                  const PartitionHint *hint,
                  const PartitionGrid *grid,
                  const char *words)
{
  g_string_append_printf (text, "{\"technique\":\"%s\",\"text\":\"%s\",\"groups\":[",
                          partition_technique_get_id (hint->technique), words);
  for (guint group = 0; group < hint->n_groups; group++)
    {
      const GArray *cells = hint->groups[group].cells;

      g_string_append (text, group > 0 ? "," : "");
      for (guint i = 0; i < cells->len; i++)
        g_string_append_printf (text, "%c%u", i > 0 ? ',' : '[', g_array_index (cells, guint, i));
      g_string_append_c (text, ']');
    }
  g_string_append (text, "],\"joined\":[");
  append_json_moves (text, hint, grid, PARTITION_MARK_JOIN);
  g_string_append (text, "],\"apart\":[");
  append_json_moves (text, hint, grid, PARTITION_MARK_BORDER);
  g_string_append (text, "]}");
}

static void
append_place (GString *text, const char *before, const PartitionGrid *grid, guint cell)
{
  g_string_append_printf (text, "%sr%uc%u", before, cell / grid->columns + 1,
                          cell % grid->columns + 1);
}

static void
append_text_step (GString *text,
                  const PartitionHint *hint,
                  const PartitionGrid *grid,
                  const char *words)
{
  g_string_append_printf (text, "%s: %s", partition_technique_get_id (hint->technique), words);
  for (const PartitionShownGroup *group = hint->groups; group < hint->groups + hint->n_groups;
       group++)
    {
      g_string_append (text, group->pocket->len > 0 ? "\n   ruled out:" : "\n   group:");
      for (guint i = 0; i < group->cells->len; i++)
        append_place (text, " ", grid, g_array_index (group->cells, guint, i));
    }
  g_string_append (text, "\n   marks:");
  for (guint i = 0; i < hint->moves->len; i++)
    {
      const PartitionEdgeMark move = g_array_index (hint->moves, PartitionEdgeMark, i);

      append_place (text, " ", grid, partition_edge_get_first (move.edge));
      append_place (text, move.mark == PARTITION_MARK_JOIN ? "=" : "|", grid,
                    partition_edge_get_second (grid, move.edge));
    }
  g_string_append_c (text, '\n');
}

static gboolean
write_explanation (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionExplanation *self = (const PartitionExplanation *) result;
  const PartitionGrid *grid = partition_result_get_grid (result);
  const PartitionWalkthrough *walkthrough = self->walkthrough;
  const gboolean is_json = output->format == TSR_FORMAT_JSON;
  GString *text = output->text;

  if (is_json)
    {
      partition_text_open_json (text, grid);
      g_string_append (text, ",\"solution\":");
      partition_text_append_json_labels (text, grid, self->solution);
      g_string_append_printf (text, ",\"effort\":%u,\"steps\":[",
                              walkthrough != NULL ? walkthrough->effort : 0);
    }
  for (guint step = 0; walkthrough != NULL && step < walkthrough->steps->len; step++)
    {
      const PartitionHint *hint = partition_explanation_get_step (self, step);
      g_autofree char *words =
          partition_hint_describe (hint, grid, PARTITION_VOICE_PLAIN, PARTITION_STAGE_MOVE, " ");

      if (is_json)
        append_json_step (g_string_append (text, step > 0 ? "," : ""), hint, grid, words);
      else
        {
          g_string_append_printf (text, "%u. ", step + 1);
          append_text_step (text, hint, grid, words);
        }
    }

  if (is_json)
    g_string_append (text, "]}\n");
  else if (walkthrough == NULL)
    g_string_append (text, "None\n");
  else
    {
      g_string_append_printf (text, "effort: %u\n\n", walkthrough->effort);
      partition_text_append_cells (text, grid, self->solution, TSR_FORMAT_TEXT);
    }
  return TRUE;
}

static void
clear_explanation (TsrResult *result)
{
  PartitionExplanation *self = (PartitionExplanation *) result;

  g_free (self->solution);
  g_clear_pointer (&self->reason, partition_reason_unref);
  g_clear_pointer (&self->walkthrough, partition_walkthrough_free);
  g_clear_pointer (&self->frames, g_array_unref);
}

const TsrOperation partition_explain_operation = {
  .option = "explain",
  .accepts = partition_groups_option,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &partition_explanation_figure,
  .run = run_explain,
  .describe = describe,
  .check = check_explanation,
  .write = write_explanation,
  .paginate = partition_explanation_paginate,
  .clear = clear_explanation,
};
