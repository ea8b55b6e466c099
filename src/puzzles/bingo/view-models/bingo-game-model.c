/* SPDX-License-Identifier: MIT */

#include "bingo-game-model.h"

#include <glib/gi18n.h>

#include "bingo-caller-model.h"
#include "bingo-model.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-claim.h"

struct _BingoGameModel
{
  TsrModel parent_instance;

  char *claim_text; /* what "text" was last given */
};

G_DEFINE_FINAL_TYPE (BingoGameModel, bingo_game_model, TSR_TYPE_MODEL)

static void
on_settings_set (BingoGameModel *self)
{
  BingoState *state = bingo_model_copy_state (self);
  const guint interval = tsr_bindable_get_uint (self, "interval");

  state->game.follows_list = tsr_bindable_get_boolean (self, "follows-list");
  state->game.interval = CLAMP (interval, 1, BINGO_MAX_INTERVAL);
  tsr_document_edit_merging (tsr_model_get_document (self), &state->parent, "bingo-game-settings");
}

static void
enter (BingoGameModel *self)
{
  if (!tsr_bindable_get_boolean (self, "has-text"))
    tsr_bindable_activate (tsr_model_find_part (self, BINGO_TYPE_CALLER_MODEL), "dismiss-claim");
  /* The claim can be the same as before in other words, which must not count as typing. */
  else if (bingo_caller_model_check_claim (self))
    g_clear_pointer (&self->claim_text, g_free);
}

static void
bingo_game_model_commit (TsrModel *model)
{
  BingoGameModel *self = BINGO_GAME_MODEL (model);

  if (!tsr_bindable_get_boolean (self, "has-problem") &&
      g_strcmp0 (tsr_bindable_get_string (self, "text"), self->claim_text) != 0)
    enter (self);
}

/* What is being typed stays, unless the claim itself has changed. */
static void
put_claim (BingoGameModel *self, const BingoClaim *claim)
{
  g_autofree char *text = bingo_serialize_claim (claim);

  if (g_strcmp0 (text, self->claim_text) == 0)
    return;
  tsr_bindable_put_string (self, "text", text);
  bingo_model_forget_problem (self);
  g_free (self->claim_text);
  self->claim_text = g_steal_pointer (&text);
}

static void
bingo_game_model_update (TsrModel *model)
{
  BingoGameModel *self = BINGO_GAME_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);
  g_autofree char *caption = bingo_game_figure.caption (&(TsrScene){ .state = &state->parent });

  bingo_caller_model_show (self, NULL);
  put_claim (self, &state->claim);
  tsr_bindable_put_boolean (self, "follows-list", state->game.follows_list);
  tsr_bindable_put_uint (self, "max-interval", BINGO_MAX_INTERVAL);
  tsr_bindable_put_uint (self, "interval", state->game.interval);
  tsr_bindable_take_string (self, "history", bingo_calls_to_string (&state->game.called));
  tsr_bindable_enable (self, "enter", TRUE);
  tsr_model_put_status (self, TSR_TONE_PLAIN,
                        state->game.called.n_balls > 0
                            ? caption
                            : _ ("Press Space for the next ball, or click the one that you drew."));
}

static void
bingo_game_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const BingoState *state = bingo_model_get_state (self);
  g_autoptr (BingoState) record = bingo_state_copy (state);

  /* As text, a game is the calls that it has made. */
  record->calls = state->game.called;
  tsr_export_choices_add (choices, _ ("Game"),
                          &(TsrSubject){ .state = &record->parent, .figure = &bingo_game_figure });
  if (state->claim.kind != BINGO_CLAIM_NONE)
    tsr_export_choices_add (
        choices, _ ("Checked Card"),
        &(TsrSubject){ .state = &state->parent, .operation = &bingo_claim_operation });
}

static void
bingo_game_model_finalize (GObject *object)
{
  g_free (BINGO_GAME_MODEL (object)->claim_text);

  G_OBJECT_CLASS (bingo_game_model_parent_class)->finalize (object);
}

static void
bingo_game_model_class_init (BingoGameModelClass *klass)
{
  const TsrProperty properties[] = {
    { "text", G_TYPE_STRING, G_CALLBACK (bingo_model_forget_problem) },
    { "problem", G_TYPE_STRING },
    { "follows-list", G_TYPE_BOOLEAN, G_CALLBACK (on_settings_set) },
    { "max-interval", G_TYPE_UINT },
    { "interval", G_TYPE_UINT, G_CALLBACK (on_settings_set) },
    { "history", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "enter", G_CALLBACK (enter) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bingo_game_model_finalize;
  model_class->name = "bingo-game";
  model_class->modes = 1 << BINGO_MODE_GAME;
  model_class->update = bingo_game_model_update;
  model_class->handle = bingo_caller_model_handle;
  model_class->commit = bingo_game_model_commit;
  model_class->list_exports = bingo_game_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_game_model_init (BingoGameModel *self)
{
}
