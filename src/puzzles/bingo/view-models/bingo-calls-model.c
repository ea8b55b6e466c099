/* SPDX-License-Identifier: MIT */

#include "bingo-calls-model.h"

#include "bingo-model.h"
#include "puzzles/bingo/formats/bingo-parse.h"

struct _BingoCallsModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoCallsModel, bingo_calls_model, TSR_TYPE_MODEL)

static gboolean
read_calls (BingoState *state, const char *text, GError **error)
{
  const guint n_before = state->calls.n_balls;

  return bingo_parse_calls (&state->format, text, &state->calls, error) &&
         state->calls.n_balls > n_before;
}

static void
enter (TsrModel *self)
{
  if (bingo_model_read_typed (self, read_calls))
    tsr_bindable_put_string (self, "text", NULL);
}

static void
shuffle (TsrModel *self)
{
  BingoState *state = bingo_model_copy_state (self);
  TsrRandom random = tsr_random_seeded (g_random_int (), g_random_int ());

  state->calls = bingo_calls_shuffled (&state->format, &random);
  tsr_model_edit (self, &state->parent);
}

static void
clear (TsrModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->calls.n_balls = 0;
  tsr_model_edit (self, &state->parent);
}

static gboolean
bingo_calls_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (event->kind != TSR_EVENT_CHARACTER || !tsr_bindable_get_boolean (self, "can-enter") ||
      !bingo_model_starts_ball (self, event->character))
    return FALSE;
  bingo_model_begin_typing (self, event->character);
  return TRUE;
}

static void
bingo_calls_model_update (TsrModel *self)
{
  tsr_bindable_enable (self, "enter", bingo_model_get_state (self)->format.words == NULL);
  tsr_bindable_enable (self, "shuffle", TRUE);
  tsr_bindable_enable (self, "clear", bingo_model_get_state (self)->calls.n_balls > 0);
}

static void
bingo_calls_model_class_init (BingoCallsModelClass *klass)
{
  const TsrProperty properties[] = {
    { "text", G_TYPE_STRING, G_CALLBACK (bingo_model_forget_problem) },
    { "problem", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "enter", G_CALLBACK (enter) },
    { "shuffle", G_CALLBACK (shuffle) },
    { "clear", G_CALLBACK (clear) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-calls";
  model_class->modes = 1 << BINGO_MODE_BEST;
  model_class->update = bingo_calls_model_update;
  model_class->handle = bingo_calls_model_handle;
  model_class->commit = bingo_model_commit_typed;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_calls_model_init (BingoCallsModel *self)
{
}
