/* SPDX-License-Identifier: MIT */

#include "bingo-model.h"

#include <string.h>

#include "bingo-best-model.h"
#include "bingo-caller-model.h"
#include "bingo-calls-model.h"
#include "bingo-cards-model.h"
#include "bingo-evening-model.h"
#include "bingo-game-model.h"
#include "bingo-odds-model.h"
#include "bingo-pattern-model.h"
#include "bingo-print-model.h"
#include "bingo-round-model.h"
#include "bingo-screen-model.h"
#include "bingo-words-model.h"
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
  if (result != NULL && !bingo_format_equal (&((const BingoState *) result->state)->format,
                                             &bingo_model_get_state (self)->format))
    return NULL;
  return result != NULL && result->operation == operation ? result : NULL;
}

guint
bingo_model_get_clamped (gpointer self, const char *name, guint lowest, guint highest)
{
  const guint value = tsr_bindable_get_uint (self, name);

  return CLAMP (value, lowest, highest);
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

gboolean
bingo_model_starts_ball (gpointer self, gunichar character)
{
  const char *letters = bingo_model_get_state (self)->format.letters;

  return g_unichar_isdigit (character) ||
         (letters != NULL && character != 0 &&
          g_utf8_strchr (letters, -1, g_unichar_toupper (character)) != NULL);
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

void
bingo_model_commit_typed (TsrModel *self)
{
  if (tsr_bindable_get_boolean (self, "has-text") &&
      !tsr_bindable_get_boolean (self, "has-problem"))
    tsr_bindable_activate (self, "enter");
}

static void
bingo_model_start (TsrModel *self)
{
  tsr_bindable_put_object (self, "runner", tsr_document_get_runner (tsr_model_get_document (self)));
  tsr_model_add_part (self, BINGO_TYPE_PATTERN_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_CALLS_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_BEST_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_WORDS_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_CARDS_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_PRINT_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_CALLER_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_GAME_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_EVENING_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_ROUND_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_SCREEN_MODEL);
  tsr_model_add_part (self, BINGO_TYPE_ODDS_MODEL);
}

/* The text box would give away the calls to come, and cannot hold a set or a list of words. */
static void
bingo_model_update (TsrModel *self)
{
  const BingoState *state = bingo_model_get_state (self);

  tsr_bindable_put_boolean (self, "veiled",
                            state->mode == BINGO_MODE_GAME || state->set != NULL ||
                                state->format.words != NULL);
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
  model_class->update = bingo_model_update;
  tsr_bindable_class_install (klass, properties, NULL);
  focus_entry_signal =
      g_signal_new ("focus-entry", BINGO_TYPE_MODEL, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
bingo_model_init (BingoModel *self)
{
}
