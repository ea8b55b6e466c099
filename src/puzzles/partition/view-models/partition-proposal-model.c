/* SPDX-License-Identifier: MIT */

#include "partition-proposal-model.h"

#include "partition-maker-model.h"
#include "partition-model.h"
#include "partition-set-model.h"
#include "puzzles/partition/model/partition-regions.h"
#include "puzzles/partition/operations/partition-setting.h"

struct _PartitionProposalModel
{
  TsrModel parent_instance;

  TsrRunner *runner;
  TsrResult *fix;  /* shown in place of the runner's result, or NULL */
  TsrState *order; /* what the runner was last given to fill */
};

G_DEFINE_FINAL_TYPE (PartitionProposalModel, partition_proposal_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionProposalModel *self)
{
  return tsr_model_get_state (self);
}

/* NULL unless there are digits to show. */
static const PartitionProposal *
get_proposal (PartitionProposalModel *self)
{
  const TsrResult *result = self->fix != NULL ? self->fix : tsr_runner_get_result (self->runner);

  return result != NULL && result->verdict == TSR_VERDICT_ANSWERED
             ? (const PartitionProposal *) result
             : NULL;
}

static void
cancel (PartitionProposalModel *self)
{
  g_clear_pointer (&self->fix, tsr_result_unref);
  tsr_runner_clear (self->runner);
}

void
partition_proposal_model_show_fix (PartitionProposalModel *self, const PartitionFix *fix)
{
  cancel (self);
  self->fix = partition_proposal_new_for_fix (get_state (self), fix);
  tsr_bindable_update (self);
}

static void
try_again (PartitionProposalModel *self)
{
  const guint level =
      tsr_bindable_get_uint (tsr_model_find_part (self, PARTITION_TYPE_MAKER_MODEL), "difficulty");
  g_autoptr (TsrOptions) options =
      tsr_options_new ("difficulty", partition_difficulty_ids[MIN (level, PARTITION_HARD)], NULL);

  cancel (self);
  tsr_runner_start (self->runner, &partition_fill_operation, self->order, options);
}

void
partition_proposal_model_fill (PartitionProposalModel *self, gboolean keeps_sketch)
{
  const PartitionState *state = get_state (self);
  g_autofree guint8 *zeros = partition_grid_dup_outline (&state->grid);
  PartitionState *order = partition_state_new (&state->grid, PARTITION_MODE_SET, NULL);

  if (keeps_sketch)
    {
      g_autofree guint8 *marks = partition_game_dup_marks (state->sketch, &state->grid);
      g_autoptr (PartitionRegions) regions = partition_regions_new (
          &(PartitionGrid){ state->grid.rows, state->grid.columns, state->grid.groups, zeros },
          marks);

      partition_state_take_labels (order, g_steal_pointer (&regions->of_cell));
    }
  g_clear_pointer (&self->order, tsr_state_unref);
  self->order = &order->base;
  try_again (self);
}

/* The sketch stays, so that the same groups can be given other digits. */
static void
apply (PartitionProposalModel *self)
{
  const PartitionProposal *proposal = get_proposal (self);
  const gboolean has_shown_groups = proposal->grouping != NULL;
  g_autoptr (PartitionGame) game = partition_game_new (
      &proposal->grid, NULL, &(PartitionGameInfo){ .difficulty = proposal->difficulty });
  PartitionState *next =
      partition_state_new (&proposal->grid, PARTITION_MODE_SET,
                           proposal->difficulty != PARTITION_UNGRADED ? game : NULL);

  partition_state_set_sketch (next, get_state (self)->sketch);
  tsr_model_edit (self, &next->base);
  if (has_shown_groups)
    partition_model_note_answer (self);
  g_object_set (tsr_model_find_part (self, PARTITION_TYPE_SET_MODEL), "tool", 0, NULL);
}

static gboolean
partition_proposal_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (get_proposal (PARTITION_PROPOSAL_MODEL (self)) == NULL)
    return FALSE;
  if (tsr_event_is_key (event, TSR_KEY_ESCAPE))
    tsr_bindable_activate (self, "cancel");
  else if (tsr_event_is_key (event, TSR_KEY_ENTER))
    tsr_bindable_activate (self, "apply");
  else /* The grid under the proposal is out of sight, and so must not be edited. */
    return event->kind == TSR_EVENT_CHARACTER || event->kind == TSR_EVENT_ERASE ||
           tsr_event_is_key (event, TSR_KEY_BACKSPACE);
  return TRUE;
}

static void
partition_proposal_model_start (TsrModel *model)
{
  PartitionProposalModel *self = PARTITION_PROPOSAL_MODEL (model);

  self->runner = tsr_model_add_runner (self, NULL);
  tsr_bindable_put_object (self, "runner", self->runner);
}

static void
partition_proposal_model_reset (TsrModel *model)
{
  g_clear_pointer (&PARTITION_PROPOSAL_MODEL (model)->fix, tsr_result_unref);
  tsr_bindable_put_boolean (model, "open", FALSE);
}

static void
partition_proposal_model_update (TsrModel *model)
{
  PartitionProposalModel *self = PARTITION_PROPOSAL_MODEL (model);
  const PartitionProposal *proposal = get_proposal (self);
  const TsrResult *result = tsr_runner_get_result (self->runner);

  tsr_bindable_put_boolean (self, "open", proposal != NULL);
  tsr_bindable_put_string (self, "problem",
                           proposal == NULL && result != NULL ? result->explanation : NULL);
  if (proposal == NULL)
    return;

  tsr_model_show (self, &partition_proposal_figure,
                  &(TsrScene){ &get_state (self)->base, &proposal->base });
  partition_model_put_target (self, &proposal->grid);
  tsr_bindable_put_string (self, "title", proposal->base.headline);
  tsr_bindable_put_string (self, "text", proposal->base.explanation);
  tsr_bindable_enable (self, "apply", TRUE);
  tsr_bindable_enable (self, "cancel", TRUE);
  tsr_bindable_enable (self, "try-again", self->fix == NULL);
}

static void
partition_proposal_model_dispose (GObject *object)
{
  PartitionProposalModel *self = PARTITION_PROPOSAL_MODEL (object);

  g_clear_pointer (&self->fix, tsr_result_unref);
  g_clear_pointer (&self->order, tsr_state_unref);

  G_OBJECT_CLASS (partition_proposal_model_parent_class)->dispose (object);
}

static void
partition_proposal_model_class_init (PartitionProposalModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER }, { "open", G_TYPE_BOOLEAN },   { "title", G_TYPE_STRING },
    { "text", G_TYPE_STRING },     { "problem", G_TYPE_STRING }, { NULL },
  };
  const TsrAction actions[] = {
    { "apply", G_CALLBACK (apply) },
    { "cancel", G_CALLBACK (cancel) },
    { "try-again", G_CALLBACK (try_again) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = partition_proposal_model_dispose;
  model_class->name = "partition-proposal";
  model_class->modes = 1 << PARTITION_MODE_SET;
  model_class->start = partition_proposal_model_start;
  model_class->reset = partition_proposal_model_reset;
  model_class->update = partition_proposal_model_update;
  model_class->handle = partition_proposal_model_handle;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_proposal_model_init (PartitionProposalModel *self)
{
}
