/* SPDX-License-Identifier: MIT */

#include "partition-hint-model.h"

#include "core/tsr-i18n.h"
#include "partition-marks-model.h"
#include "puzzles/partition/model/partition-moves.h"
#include "puzzles/partition/operations/partition-hint-text.h"

struct _PartitionHintModel
{
  TsrModel parent_instance;

  TsrResult *advice; /* holds the hint that is shown */
  PartitionHintView shown;
};

G_DEFINE_FINAL_TYPE (PartitionHintModel, partition_hint_model, TSR_TYPE_MODEL)

static void
show (PartitionHintModel *self)
{
  partition_marks_model_show_hint (tsr_model_find_part (self, PARTITION_TYPE_MARKS_MODEL),
                                   self->shown);
}

void
partition_hint_model_set_advice (PartitionHintModel *self, const PartitionAdvice *advice)
{
  const PartitionHint *hint = advice != NULL ? advice->hint : NULL;
  TsrResult *previous = self->advice;

  if (hint == self->shown.hint)
    return;
  self->advice = hint != NULL ? tsr_result_ref (&advice->base) : NULL;
  self->shown = (PartitionHintView){ hint };
  show (self);
  tsr_bindable_update (self);
  /* The board drew from it until now. */
  g_clear_pointer (&previous, tsr_result_unref);
}

static void
advance (PartitionHintModel *self)
{
  const PartitionState *state = tsr_model_get_state (self);
  g_autofree guint8 *marks = NULL;

  if (self->shown.stage < PARTITION_STAGE_MOVE)
    {
      self->shown.stage++;
      show (self);
      return;
    }
  marks = partition_game_dup_marks (state->game, &state->grid);
  partition_hint_apply (self->shown.hint, marks);
  tsr_model_edit (self, partition_state_with_marks (state, marks));
}

/* The groups go round, so that neither button goes dead under the keyboard. */
static void
show_next_group (PartitionHintModel *self)
{
  self->shown.group = (self->shown.group + 1) % self->shown.hint->n_groups;
  show (self);
}

static void
show_previous_group (PartitionHintModel *self)
{
  self->shown.group += self->shown.hint->n_groups - 2;
  show_next_group (self);
}

static gboolean
partition_hint_model_handle (TsrModel *self, const TsrEvent *event)
{
  const gboolean is_next = tsr_event_is_key (event, TSR_KEY_PAGE_DOWN);

  if (!tsr_bindable_get_boolean (self, "can-next-group") ||
      !(is_next || tsr_event_is_key (event, TSR_KEY_PAGE_UP)))
    return FALSE;
  tsr_bindable_activate (self, is_next ? "next-group" : "previous-group");
  return TRUE;
}

static void
partition_hint_model_reset (TsrModel *model)
{
  PARTITION_HINT_MODEL (model)->shown.hint = NULL;
}

static void
partition_hint_model_update (TsrModel *model)
{
  PartitionHintModel *self = PARTITION_HINT_MODEL (model);
  const char *const actions[] = { _ ("Why?"), _ ("Show the Move"), _ ("Make the Move") };
  const PartitionGrid *grid = &((const PartitionState *) tsr_model_get_state (self))->grid;
  const PartitionAdvice *advice = (const PartitionAdvice *) self->advice;
  const PartitionHintView shown = self->shown;
  guint n_groups;

  if (shown.hint == NULL)
    return;

  n_groups = shown.stage > PARTITION_STAGE_WHERE ? shown.hint->n_groups : 0;
  tsr_bindable_put_string (self, "title", partition_technique_get_title (shown.hint->technique));
  tsr_bindable_take_string (
      self, "text",
      partition_hint_describe (shown.hint, grid, PARTITION_VOICE_BOARD, shown.stage, "\n\n"));
  tsr_bindable_take_string (
      self, "group",
      n_groups > 0 ? partition_hint_describe_group (shown.hint, grid, shown.group) : NULL);
  tsr_bindable_put_string (self, "doubt",
                           advice->standing == PARTITION_STANDING_UNKNOWN ? advice->base.explanation
                                                                          : NULL);
  tsr_bindable_put_string (self, "button", actions[shown.stage]);
  tsr_bindable_enable (self, "advance", TRUE);
  tsr_bindable_enable (self, "previous-group", n_groups > 1);
  tsr_bindable_enable (self, "next-group", n_groups > 1);
}

static void
partition_hint_model_dispose (GObject *object)
{
  PartitionHintModel *self = PARTITION_HINT_MODEL (object);

  g_clear_pointer (&self->advice, tsr_result_unref);

  G_OBJECT_CLASS (partition_hint_model_parent_class)->dispose (object);
}

static void
partition_hint_model_class_init (PartitionHintModelClass *klass)
{
  const TsrProperty properties[] = {
    { "title", G_TYPE_STRING }, { "text", G_TYPE_STRING },   { "group", G_TYPE_STRING },
    { "doubt", G_TYPE_STRING }, { "button", G_TYPE_STRING }, { NULL },
  };
  const TsrAction actions[] = {
    { "advance", G_CALLBACK (advance) },
    { "previous-group", G_CALLBACK (show_previous_group) },
    { "next-group", G_CALLBACK (show_next_group) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = partition_hint_model_dispose;
  model_class->name = "partition-hint";
  model_class->modes = 1 << PARTITION_MODE_PLAY;
  model_class->reset = partition_hint_model_reset;
  model_class->update = partition_hint_model_update;
  model_class->handle = partition_hint_model_handle;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_hint_model_init (PartitionHintModel *self)
{
}
