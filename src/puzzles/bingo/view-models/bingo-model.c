/* SPDX-License-Identifier: MIT */

#include "bingo-model.h"

#include <string.h>

#include "bingo-best-model.h"
#include "bingo-caller-model.h"
#include "bingo-calls-model.h"
#include "bingo-cards-model.h"
#include "bingo-game-model.h"
#include "bingo-odds-model.h"
#include "bingo-pattern-model.h"
#include "bingo-screen-model.h"
#include "core/io/tsr-text.h"

struct _BingoModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoModel, bingo_model, TSR_TYPE_MODEL)

static guint focus_entry_signal;

const BingoState *
bingo_model_get_state (gpointer self)
{
  return tsr_model_get_state (self);
}

BingoState *
bingo_model_copy_state (gpointer self)
{
  return bingo_state_copy (tsr_model_get_state (self));
}

const TsrResult *
bingo_model_find_result (gpointer self, const TsrOperation *operation)
{
  TsrRunner *runner = tsr_document_get_runner (tsr_model_get_document (self));
  const TsrResult *result = tsr_runner_get_result (runner);

  if (result == NULL && tsr_runner_is_running (runner))
    result = tsr_model_get_scene (self)->result;
  return result != NULL && result->operation == operation ? result : NULL;
}

guint
bingo_model_draw_seed (void)
{
  return (guint) g_random_int_range (1, BINGO_MAX_SEED);
}

void
bingo_model_forget_problem (gpointer self)
{
  tsr_bindable_put_string (self, "problem", NULL);
}

void
bingo_model_begin_typing (gpointer self, gunichar character)
{
  tsr_bindable_take_string (self, "text", g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL));
  bingo_model_forget_problem (self);
  g_signal_emit (tsr_model_find_part (self, BINGO_TYPE_MODEL), focus_entry_signal,
                 g_quark_from_static_string (tsr_model_get_name (self)));
}

gboolean
bingo_model_read_typed (gpointer self, BingoReadFunc read)
{
  const char *typed = tsr_bindable_get_string (self, "text");
  g_autoptr (BingoState) state = bingo_model_copy_state (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tsr_text_clean (typed, strlen (typed), &error);
  const gboolean is_read = text != NULL && read (state, text, &error);

  tsr_bindable_put_string (self, "problem", error != NULL ? error->message : NULL);
  if (is_read)
    tsr_model_edit (self, (TsrState *) g_steal_pointer (&state));
  return error == NULL;
}

static void
bingo_model_start (TsrModel *self)
{
  tsr_bindable_put_object (self, "runner", tsr_document_get_runner (tsr_model_get_document (self)));
  tsr_model_add_part (self, BINGO_TYPE_PATTERN_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_CALLS_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_BEST_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_CARDS_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_CALLER_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_GAME_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_SCREEN_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_ODDS_MODEL);
}

static void
bingo_model_class_init (BingoModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo";
  model_class->start = bingo_model_start;
  tsr_bindable_class_install (klass, properties, NULL);
  focus_entry_signal =
      g_signal_new ("focus-entry", BINGO_TYPE_MODEL, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
bingo_model_init (BingoModel *self)
{
}
