/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "partition-operations.h"
#include "partition-setting.h"
#include "puzzles/partition/engine/generate/partition-effort-tuner.h"
#include "puzzles/partition/engine/generate/partition-planting.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/formats/partition-text.h"

/* After so many attempts an easier puzzle will do, and after the second number it gives up. */
#define PATIENCE 60
#define N_ATTEMPTS 300

static gboolean
validate (const PartitionGrid *outline, GError **error)
{
  PartitionTarget target;

  if (partition_grid_count_cells (outline) > PARTITION_MAX_PLANTED_CELLS)
    return tsr_fail_input (error,
                           _ ("Digits can be found for grids of up to 400 cells, holes included."));
  if (!partition_grid_get_target (outline, &target) || outline->groups < 2 ||
      target.size < PARTITION_MIN_SET_SIZE || target.size > PARTITION_MAX_SET_SIZE)
    return tsr_fail_input (
        error,
        _ ("The cells must divide into two or more equal groups of 2 to 9 cells. Change the outline or the number of groups."));
  return TRUE;
}

/* NULL with no @error if the outline cannot be cut at all. */
static PartitionTiling *
find_tiling (const TsrJob *job, const PartitionGrid *outline, GError **error)
{
  const guint32 *labels = ((const PartitionState *) job->state)->labels;
  g_autoptr (PartitionGrouping) drawn =
      labels != NULL ? partition_grouping_new (outline, labels) : NULL;
  PartitionTiling *tiling;

  if (drawn == NULL)
    {
      tiling = partition_tiling_new_for_outline (outline, job->budget);
      if (tiling == NULL)
        tsr_budget_set_error_if_stopped (job->budget, error);
      return tiling;
    }
  if (partition_check_solution (outline, drawn->labels, NULL))
    return partition_tiling_new (outline, drawn->groups[0].size, drawn->labels);
  tsr_fail_input (
      error, _ ("The groups must be connected, equal in size and as many as the grid asks for."));
  return NULL;
}

static void
keep (PartitionProposal *self,
      const PartitionTiling *tiling,
      const guint8 *digits,
      PartitionDifficulty difficulty)
{
  const guint n_cells = partition_grid_count_cells (&self->grid);
  g_autofree guint32 *labels = g_memdup2 (tiling->labels, n_cells * sizeof *labels);

  g_free ((gpointer) self->grid.cells);
  g_clear_pointer (&self->grouping, partition_grouping_free);
  self->grid.cells = g_memdup2 (digits, n_cells);
  partition_grid_normalize_labels (&self->grid, labels);
  self->grouping = partition_grouping_new (&self->grid, labels);
  self->difficulty = difficulty;
}

/* Keeps the puzzle that comes nearest to @wanted. Drawn groups may allow only a harder one. */
static void
search (const TsrJob *job,
        PartitionProposal *self,
        PartitionTiling *tiling,
        PartitionDifficulty wanted)
{
  TsrRandom random = tsr_random_seeded (job->seed, 0);
  guint8 digits[PARTITION_MAX_PLANTED_CELLS];

  for (guint attempt = 0; attempt < (self->grouping != NULL ? PATIENCE : N_ATTEMPTS) &&
                          self->difficulty != wanted && tsr_budget_spend (job->budget, 1);
       attempt++)
    {
      const PartitionDifficulty aim = MIN (wanted + attempt / PATIENCE, PARTITION_HARD);
      PartitionDifficulty found;

      if (((const PartitionState *) job->state)->labels == NULL)
        {
          partition_tiling_shuffle (tiling, 0, &random);
          partition_thin_for_effort (tiling, &random);
        }
      found = partition_tune_effort (tiling, aim, &random, job->budget, digits);
      if (found != PARTITION_UNGRADED && (self->grouping == NULL || found > self->difficulty))
        keep (self, tiling, digits, found);
    }
}

static void
describe (TsrResult *result)
{
  if (result->verdict == TSR_VERDICT_IMPOSSIBLE)
    {
      result->headline = g_strdup (_ ("No solution"));
      result->explanation = g_strdup (_ (
          "This outline cannot be cut into that many connected groups of equal size, whatever its digits."));
      return;
    }
  result->headline = g_strdup (_ ("Exactly one solution"));
  result->explanation =
      g_strdup (partition_difficulty_describe (((const PartitionProposal *) result)->difficulty));
}

static TsrResult *
run_fill (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionProposal));
  PartitionProposal *self = (PartitionProposal *) result;
  const PartitionGrid *grid = partition_result_get_grid (result);
  g_autofree guint8 *zeros = partition_grid_dup_outline (grid);
  const PartitionGrid outline = { grid->rows, grid->columns, grid->groups, zeros };
  g_autoptr (PartitionTiling) tiling = NULL;
  g_autoptr (GError) cause = NULL;
  guint wanted = PARTITION_EASY;
  gboolean is_sound;

  if (!tsr_options_get_choice (job->options, "difficulty", partition_difficulty_ids, &wanted,
                               error) ||
      !validate (&outline, error))
    return NULL;

  self->grid = (PartitionGrid){ grid->rows, grid->columns, grid->groups };
  self->difficulty = PARTITION_UNGRADED;
  tsr_budget_report (job->budget, -1, _ ("Generating…"));
  tiling = find_tiling (job, &outline, &cause);
  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (tiling == NULL)
    {
      result->verdict = TSR_VERDICT_IMPOSSIBLE;
      describe (result);
      return g_steal_pointer (&result);
    }

  search (job, self, tiling, wanted);
  is_sound = self->grouping == NULL || partition_is_unique (&self->grid, job->budget);
  if (tsr_budget_set_error_if_stopped (job->budget, error) ||
      !(is_sound || tsr_fail_check (error, "a filled grid has one solution")))
    return NULL;
  if (self->grouping == NULL)
    {
      g_set_error_literal (
          error, TSR_ERROR, TSR_ERROR_STOPPED,
          _ ("No digits were found with which a person could deduce the groups. Smaller or thinner groups help."));
      return NULL;
    }
  describe (result);
  return g_steal_pointer (&result);
}

static gboolean
check_proposal (const TsrResult *result, GError **error)
{
  const PartitionProposal *self = (const PartitionProposal *) result;

  return self->grouping == NULL ||
         partition_check_solution (&self->grid, self->grouping->labels, error);
}

static gboolean
write_proposal (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionProposal *self = (const PartitionProposal *) result;

  if (output->format == TSR_FORMAT_JSON)
    {
      partition_text_open_json (
          output->text, self->grouping != NULL ? &self->grid : partition_result_get_grid (result));
      if (self->grouping != NULL)
        g_string_append_printf (output->text, ",\"difficulty\":\"%s\"",
                                partition_difficulty_ids[self->difficulty]);
      g_string_append (output->text, ",\"solution\":");
      partition_text_append_json_labels (output->text, &self->grid,
                                         self->grouping != NULL ? self->grouping->labels : NULL);
      g_string_append_c (output->text, '}');
    }
  else if (self->grouping != NULL)
    partition_text_append_puzzle (output->text, &self->grid, NULL);
  else
    g_string_append (output->text, "None");
  g_string_append_c (output->text, '\n');
  return TRUE;
}

static void
clear_proposal (TsrResult *result)
{
  PartitionProposal *self = (PartitionProposal *) result;

  g_free ((gpointer) self->grid.cells);
  g_clear_pointer (&self->grouping, partition_grouping_free);
}

TsrResult *
partition_proposal_new_for_fix (const PartitionState *state, const PartitionFix *fix)
{
  PartitionProposal *self =
      tsr_result_new (&(TsrJob){ &partition_fill_operation, &state->base }, sizeof *self);

  self->grid = state->grid;
  self->grid.cells = partition_fix_apply (fix, &state->grid);
  self->difficulty = PARTITION_UNGRADED;
  self->base.headline = g_strdup (fix->unique ? _ ("For One Solution") : _ ("For a Solution"));
  self->base.explanation =
      g_strdup (_ ("The ringed digits are new. Each has the old one in its corner."));
  return &self->base;
}

const TsrOperation partition_fill_operation = {
  .option = "fill",
  .accepts = (const char *const[]){ "groups", "difficulty", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &partition_proposal_figure,
  .fills_request = TRUE,
  .run = run_fill,
  .describe = describe,
  .check = check_proposal,
  .write = write_proposal,
  .clear = clear_proposal,
};
