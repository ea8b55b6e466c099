/* SPDX-License-Identifier: MIT */

#include "partition-explain-model.h"

#include "core/tsr-i18n.h"
#include "partition-model.h"
#include "puzzles/partition/operations/partition-explanation.h"
#include "puzzles/partition/operations/partition-hint-text.h"
#include "puzzles/partition/operations/partition-operations.h"

struct _PartitionExplainModel
{
  TsrModel parent_instance;

  TsrRunner *runner;
  guint frame;
};

G_DEFINE_FINAL_TYPE (PartitionExplainModel, partition_explain_model, TSR_TYPE_MODEL)

/* NULL unless there are steps to show. */
static const PartitionExplanation *
get_explanation (PartitionExplainModel *self)
{
  const TsrResult *result = tsr_runner_get_result (self->runner);

  return result != NULL && result->verdict == TSR_VERDICT_ANSWERED
             ? (const PartitionExplanation *) result
             : NULL;
}

static void
explain (PartitionExplainModel *self)
{
  self->frame = 0;
  tsr_runner_start (self->runner, &partition_explain_operation, tsr_model_get_state (self), NULL);
}

static void
ask_to_explain (PartitionExplainModel *self)
{
  partition_model_spoil (self, "explain-now");
}

static void
close_explanation (PartitionExplainModel *self)
{
  tsr_runner_clear (self->runner);
}

/* The cursor follows, so that a large board pans to the step. */
static void
go_to (PartitionExplainModel *self, guint frame)
{
  const PartitionExplanation *explanation = get_explanation (self);

  self->frame = frame;
  if (frame < explanation->frames->len)
    tsr_model_set_cursor (
        self, partition_explanation_get_step (
                  explanation, g_array_index (explanation->frames, PartitionFrame, frame).step)
                  ->cell);
}

static void
on_explained (PartitionExplainModel *self)
{
  if (get_explanation (self) == NULL)
    return;
  partition_model_note_answer (self);
  go_to (self, 0);
}

static void
step_back (PartitionExplainModel *self)
{
  go_to (self, self->frame - 1);
}

static void
step_forward (PartitionExplainModel *self)
{
  go_to (self, self->frame + 1);
}

static void
export_steps (PartitionExplainModel *self)
{
  const TsrResult *result = tsr_runner_get_result (self->runner);

  tsr_model_export (self, _ ("Explanation"),
                    &(TsrSubject){ .state = result->state, .result = result, .step = self->frame });
}

static gboolean
partition_explain_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (get_explanation (PARTITION_EXPLAIN_MODEL (self)) == NULL)
    return FALSE;
  if (tsr_event_is_key (event, TSR_KEY_PAGE_DOWN))
    tsr_bindable_activate (self, "next");
  else if (tsr_event_is_key (event, TSR_KEY_PAGE_UP))
    tsr_bindable_activate (self, "previous");
  else if (tsr_event_is_key (event, TSR_KEY_ESCAPE))
    tsr_bindable_activate (self, "close");
  else /* The editor is out of sight, and so must not act. */
    return event->kind == TSR_EVENT_CHARACTER || event->kind == TSR_EVENT_ERASE ||
           tsr_event_is_key (event, TSR_KEY_BACKSPACE) || tsr_event_is_key (event, TSR_KEY_ENTER);
  return TRUE;
}

static void
put_frame (PartitionExplainModel *self, const PartitionExplanation *explanation)
{
  const PartitionFrame frame = g_array_index (explanation->frames, PartitionFrame, self->frame);
  const PartitionHint *hint = partition_explanation_get_step (explanation, frame.step);
  const PartitionGrid *grid = partition_result_get_grid (&explanation->base);

  tsr_bindable_take_string (self, "title",
                            partition_explanation_dup_heading (explanation, frame.step));
  tsr_bindable_take_string (
      self, "text",
      partition_hint_describe (hint, grid, PARTITION_VOICE_BOARD, PARTITION_STAGE_MOVE, "\n\n"));
  tsr_bindable_take_string (
      self, "group",
      hint->n_groups > 0 ? partition_hint_describe_group (hint, grid, frame.group) : NULL);
}

static void
partition_explain_model_update (TsrModel *model)
{
  PartitionExplainModel *self = PARTITION_EXPLAIN_MODEL (model);
  const PartitionExplanation *explanation = get_explanation (self);
  const TsrResult *result = tsr_runner_get_result (self->runner);

  tsr_bindable_put_boolean (self, "open", explanation != NULL);
  tsr_bindable_put_string (self, "problem",
                           result != NULL && explanation == NULL ? result->explanation : NULL);
  tsr_bindable_enable (self, "explain-now", TRUE);
  tsr_bindable_enable (self, "explain", !tsr_runner_is_running (self->runner));
  if (explanation == NULL)
    return;

  result = &explanation->base;
  tsr_model_show (self, &partition_explanation_figure,
                  &(TsrScene){ result->state, result, self->frame });
  tsr_bindable_enable (self, "previous", self->frame > 0);
  tsr_bindable_enable (self, "next", self->frame < explanation->frames->len);
  tsr_bindable_enable (self, "export", TRUE);
  tsr_bindable_enable (self, "close", TRUE);
  if (self->frame < explanation->frames->len)
    put_frame (self, explanation);
  else
    {
      tsr_bindable_put_string (self, "title", result->headline);
      tsr_bindable_put_string (self, "text", result->explanation);
      tsr_bindable_put_string (self, "group", NULL);
    }
}

static void
partition_explain_model_start (TsrModel *model)
{
  PartitionExplainModel *self = PARTITION_EXPLAIN_MODEL (model);

  self->runner = tsr_model_add_runner (self, G_CALLBACK (on_explained));
  tsr_bindable_put_object (self, "runner", self->runner);
}

static void
partition_explain_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  PartitionExplainModel *self = PARTITION_EXPLAIN_MODEL (model);
  const PartitionExplanation *explanation = get_explanation (self);

  if (explanation != NULL)
    tsr_export_choices_add (choices, _ ("Explanation"),
                            &(TsrSubject){ .state = explanation->base.state,
                                           .result = &explanation->base,
                                           .step = self->frame });
}

static void
partition_explain_model_class_init (PartitionExplainModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "open", G_TYPE_BOOLEAN },
    { "title", G_TYPE_STRING },
    { "text", G_TYPE_STRING },
    { "group", G_TYPE_STRING },
    { "problem", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "explain", G_CALLBACK (ask_to_explain) },
    { "explain-now", G_CALLBACK (explain) },
    { "close", G_CALLBACK (close_explanation) },
    { "previous", G_CALLBACK (step_back) },
    { "next", G_CALLBACK (step_forward) },
    { "export", G_CALLBACK (export_steps) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-explain";
  model_class->modes = 1 << PARTITION_MODE_SOLVE;
  model_class->start = partition_explain_model_start;
  model_class->update = partition_explain_model_update;
  model_class->handle = partition_explain_model_handle;
  model_class->list_exports = partition_explain_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_explain_model_init (PartitionExplainModel *self)
{
}
