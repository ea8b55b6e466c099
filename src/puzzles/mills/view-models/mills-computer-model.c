/* SPDX-License-Identifier: MIT */

#include "mills-computer-model.h"

#include "puzzles/mills/operations/mills-operations.h"

/* Long enough to see one's own move land. */
#define REPLY_DELAY_MILLISECONDS 350

struct _MillsComputerModel
{
  TsrModel parent_instance;

  guint revision;        /* of the history, at the last change */
  gboolean is_held;      /* there is something to redo, which its move would wipe out */
  gboolean answers_edit; /* the last change was an edit, and not a change of view */
  guint reply_source;
};

G_DEFINE_FINAL_TYPE (MillsComputerModel, mills_computer_model, TSR_TYPE_MODEL)

static const MillsReplyResult *
get_reply (MillsComputerModel *self)
{
  const TsrResult *result = tsr_runner_get_result (mills_model_get_runner (self));

  return result != NULL && result->operation == &mills_reply_operation
             ? (const MillsReplyResult *) result
             : NULL;
}

gboolean
mills_computer_model_is_thinking (MillsComputerModel *self)
{
  return tsr_runner_is_running (mills_model_get_runner (self)) || get_reply (self) != NULL;
}

static void
play_reply (gpointer data)
{
  MillsComputerModel *self = data;
  TsrState *next;

  self->reply_source = 0;
  /* Its document has been closed meanwhile. */
  if (!tsr_bindable_get_boolean (self, "active"))
    return;

  next = mills_state_play (tsr_model_get_state (self), get_reply (self)->move);
  if (next != NULL && self->answers_edit)
    tsr_document_follow_up (tsr_model_get_document (self), next);
  else
    mills_model_change (self, next);
}

/* Where the game goes on, the move may start a side line. */
static void
resume (MillsComputerModel *self)
{
  const MillsState *state = tsr_model_get_state (self);

  if (!mills_state_awaits_computer (state))
    tsr_document_set_view (tsr_model_get_document (self), mills_state_play_on (state));
  self->is_held = FALSE;
  tsr_document_refresh (tsr_model_get_document (self));
}

static void
on_setting_set (MillsComputerModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  MillsSettings settings = state->settings;
  const MillsOpponent opponent = MIN (tsr_bindable_get_uint (self, "opponent"), MILLS_TWO_PEOPLE);
  const gboolean changes_sides = opponent != settings.opponent;

  settings.opponent = opponent;
  settings.level = MIN (tsr_bindable_get_uint (self, "level"), MILLS_N_LEVELS - 1);
  tsr_document_set_view (tsr_model_get_document (self),
                         mills_state_with_settings (state, &settings));
  /* To give it the side that has the move is to ask for that move. */
  if (changes_sides && self->is_held && mills_state_awaits_computer (tsr_model_get_state (self)))
    resume (self);
}

static void
mills_computer_model_reset (TsrModel *model)
{
  MillsComputerModel *self = MILLS_COMPUTER_MODEL (model);
  const TsrHistory *history = tsr_document_get_history (tsr_model_get_document (self));

  g_clear_handle_id (&self->reply_source, g_source_remove);
  self->is_held = tsr_history_get_position (history) + 1 < tsr_history_get_length (history);
  self->answers_edit = !self->is_held && tsr_history_get_revision (history) != self->revision;
  self->revision = tsr_history_get_revision (history);
}

static void
mills_computer_model_update (TsrModel *model)
{
  MillsComputerModel *self = MILLS_COMPUTER_MODEL (model);
  const MillsState *state = tsr_model_get_state (self);

  if (self->is_held)
    tsr_runner_clear (mills_model_get_runner (self));
  if (get_reply (self) == NULL || !tsr_document_is_showing (tsr_model_get_document (self)))
    g_clear_handle_id (&self->reply_source, g_source_remove);
  else if (self->reply_source == 0)
    self->reply_source = g_timeout_add_once (REPLY_DELAY_MILLISECONDS, play_reply, self);

  tsr_bindable_put_uint (self, "opponent", state->settings.opponent);
  tsr_bindable_put_uint (self, "level", state->settings.level);
  tsr_bindable_put_boolean (self, "plays", state->settings.opponent != MILLS_TWO_PEOPLE);
  tsr_bindable_enable (self, "resume",
                       mills_state_is_computers_turn (state) &&
                           !mills_computer_model_is_thinking (self));
}

static void
mills_computer_model_dispose (GObject *object)
{
  g_clear_handle_id (&MILLS_COMPUTER_MODEL (object)->reply_source, g_source_remove);

  G_OBJECT_CLASS (mills_computer_model_parent_class)->dispose (object);
}

static void
mills_computer_model_class_init (MillsComputerModelClass *klass)
{
  const TsrProperty properties[] = {
    { "opponent", G_TYPE_UINT, G_CALLBACK (on_setting_set) },
    { "level", G_TYPE_UINT, G_CALLBACK (on_setting_set) },
    { "plays", G_TYPE_BOOLEAN },
    { NULL },
  };
  const TsrAction actions[] = {
    { "resume", G_CALLBACK (resume) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mills_computer_model_dispose;
  model_class->name = "mills-computer";
  model_class->modes = 1 << MILLS_MODE_PLAY;
  model_class->start = mills_computer_model_reset;
  model_class->reset = mills_computer_model_reset;
  model_class->update = mills_computer_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_computer_model_init (MillsComputerModel *self)
{
}
