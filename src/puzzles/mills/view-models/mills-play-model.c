/* SPDX-License-Identifier: MIT */

#include "mills-play-model.h"

#include "core/tsr-i18n.h"
#include "mills-computer-model.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

struct _MillsPlayModel
{
  TsrModel parent_instance;

  TsrRunner *hint_runner;
};

G_DEFINE_FINAL_TYPE (MillsPlayModel, mills_play_model, TSR_TYPE_MODEL)

const TsrResult *
mills_play_model_get_hint (MillsPlayModel *self)
{
  return tsr_runner_get_result (self->hint_runner);
}

static void
ask_for_hint (MillsPlayModel *self)
{
  tsr_runner_start (self->hint_runner, &mills_best_operation, tsr_model_get_state (self), NULL);
}

static void
take_back (MillsPlayModel *self)
{
  mills_model_change (self, mills_state_take_back (tsr_model_get_state (self)));
}

/* Against the computer it is the person who resigns, whoever has the move. */
static void
resign (MillsPlayModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  const MillsSide mover = mills_state_get_position (state)->turn;

  tsr_model_edit (
      self, mills_state_resign (state, mills_state_is_computer (state, mover) ? !mover : mover));
}

static void
start_new_game (MillsPlayModel *self)
{
  tsr_model_open (self, mills_state_start_game (tsr_model_get_state (self),
                                                mills_model_get_position (self)->rules));
}

static gboolean
mills_play_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (event->kind != TSR_EVENT_CHARACTER || g_unichar_tolower (event->character) != 'h' ||
      !tsr_bindable_get_boolean (self, "can-hint"))
    return FALSE;

  ask_for_hint (MILLS_PLAY_MODEL (self));
  return TRUE;
}

static void
say (MillsPlayModel *self, const char *headline, const char *remark)
{
  tsr_bindable_put_string (self, "headline", headline);
  tsr_bindable_put_string (self, "remark", remark);
}

static void
say_hint (MillsPlayModel *self, const TsrResult *hint)
{
  g_autofree char *move = mills_words_move (mills_result_get_analysis (hint)->line[0]);
  /* Translators: %s is a move, such as d6-d5. */
  g_autofree char *headline = g_strdup_printf (_ ("Hint: %s"), move);

  say (self, headline, hint->explanation);
}

static char *
describe_last_move (const MillsState *state)
{
  g_autofree char *move = NULL;

  if (state->ply == 0 || mills_state_get_position (state)->must_remove)
    return g_strdup (mills_words_turn (mills_state_get_position (state)));

  move = mills_words_move (mills_game_get_move (state->game, state->ply - 1));
  /* Translators: %s is a move, such as d6-d5. */
  return g_strdup_printf (_ ("The last move was %s."), move);
}

static void
say_situation (MillsPlayModel *self, gboolean is_thinking)
{
  const MillsState *state = tsr_model_get_state (self);
  const MillsEnding ending = mills_state_get_result (state);
  const MillsSide mover = mills_state_get_position (state)->turn;
  const char *failure = mills_model_get_failure (self);
  g_autofree char *remark = failure != NULL ? g_strdup (failure) : describe_last_move (state);

  if (ending.reason != MILLS_NOT_OVER)
    say (self, mills_words_winner (ending, mover), mills_words_end_reason (ending, mover));
  else if (is_thinking)
    say (self, _ ("The computer is thinking…"), remark);
  else if (state->settings.opponent != MILLS_TWO_PEOPLE && !mills_state_is_computers_turn (state))
    say (self, _ ("Your move"), remark);
  else
    say (self, mover == MILLS_WHITE ? _ ("White to move") : _ ("Black to move"), remark);
}

static void
mills_play_model_update (TsrModel *model)
{
  MillsPlayModel *self = MILLS_PLAY_MODEL (model);
  const MillsState *state = tsr_model_get_state (self);
  const TsrResult *hint = mills_play_model_get_hint (self);
  const gboolean is_thinking =
      mills_computer_model_is_thinking (tsr_model_find_part (self, MILLS_TYPE_COMPUTER_MODEL));

  if (hint != NULL)
    say_hint (self, hint);
  else
    say_situation (self, is_thinking);

  tsr_bindable_put_boolean (self, "busy", is_thinking || tsr_runner_is_running (self->hint_runner));
  tsr_bindable_enable (self, "hint",
                       !mills_state_is_computers_turn (state) && !mills_state_is_over (state));
  tsr_bindable_enable (self, "take-back", mills_state_can_take_back (state));
  tsr_bindable_enable (self, "resign",
                       mills_state_is_at_end (state) && !mills_state_is_over (state));
  tsr_bindable_enable (self, "new-game", TRUE);
}

static void
mills_play_model_start (TsrModel *self)
{
  MILLS_PLAY_MODEL (self)->hint_runner = tsr_model_add_runner (self, NULL);
}

static void
mills_play_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const TsrSubject hint = { .state = tsr_model_get_state (self),
                            .result = mills_play_model_get_hint (MILLS_PLAY_MODEL (self)) };

  if (hint.result != NULL)
    tsr_export_choices_add (choices, _ ("Hint"), &hint);
}

static void
mills_play_model_class_init (MillsPlayModelClass *klass)
{
  const TsrProperty properties[] = {
    { "headline", G_TYPE_STRING },
    { "remark", G_TYPE_STRING },
    { "busy", G_TYPE_BOOLEAN },
    { NULL },
  };
  const TsrAction actions[] = {
    { "hint", G_CALLBACK (ask_for_hint) },
    { "take-back", G_CALLBACK (take_back) },
    { "resign", G_CALLBACK (resign) },
    { "new-game", G_CALLBACK (start_new_game) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-play";
  model_class->modes = 1 << MILLS_MODE_PLAY;
  model_class->start = mills_play_model_start;
  model_class->update = mills_play_model_update;
  model_class->handle = mills_play_model_handle;
  model_class->list_exports = mills_play_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_play_model_init (MillsPlayModel *self)
{
}
