/* SPDX-License-Identifier: MIT */

#include "bingo-round-model.h"

#include "bingo-model.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-evening.h"

struct _BingoRoundModel
{
  TsrModel parent_instance;

  TsrRunner *stager;
};

G_DEFINE_FINAL_TYPE (BingoRoundModel, bingo_round_model, TSR_TYPE_MODEL)

static void
on_stage_set (BingoRoundModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->game->stage = bingo_model_get_clamped (self, "stage", 0, state->game->n_stages - 1);
  tsr_model_edit (self, &state->parent);
}

/* Each further stage asks for more. */
static void
add_stage (BingoRoundModel *self)
{
  BingoState *state = bingo_model_copy_state (self);
  BingoGame *game = state->game;
  BingoPattern pattern = game->stages[game->n_stages - 1].pattern;

  pattern.kind =
      pattern.kind == BINGO_PATTERN_LINE ? BINGO_PATTERN_TWO_LINES : BINGO_PATTERN_BLACKOUT;
  game->stages[game->n_stages++] = (BingoStage){ pattern };
  tsr_model_edit (self, &state->parent);
}

static void
remove_stage (BingoRoundModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  if (state->game->stage == 0)
    bingo_game_drop_script (state->game);
  bingo_game_remove_stage (state->game, state->game->stage);
  tsr_model_edit (self, &state->parent);
}

static void
on_prize_set (BingoRoundModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->game->stages[state->game->stage].prize =
      bingo_label_from_text (tsr_bindable_get_string (self, "prize"));
  tsr_document_edit_merging (tsr_model_get_document (self), &state->parent, "bingo-prize");
}

static void
on_order_set (BingoRoundModel *self)
{
  BingoState *state = bingo_model_copy_state (self);
  BingoGame *game = state->game;

  game->order = bingo_model_get_clamped (self, "order", BINGO_ORDER_SECRET, BINGO_ORDER_STAGED);
  game->skips_columns = tsr_bindable_get_boolean (self, "skips-columns");
  game->staged_card = bingo_model_get_clamped (self, "staged-card", 1, state->request.n_cards);
  game->staged_call = bingo_model_get_clamped (self, "staged-call", 1, state->format.n_balls);
  if (game->order == BINGO_ORDER_STAGED && game->called.n_balls > 0)
    tsr_model_say (self, _ ("A game can be staged only before its first call."));
  bingo_game_drop_script (game);
  tsr_document_edit_merging (tsr_model_get_document (self), &state->parent, "bingo-order");
}

static void
on_interval_set (BingoRoundModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->interval = bingo_model_get_clamped (self, "interval", 1, BINGO_MAX_INTERVAL);
  tsr_document_edit_merging (tsr_model_get_document (self), &state->parent, "bingo-interval");
}

static void
on_staged (BingoRoundModel *self)
{
  const BingoStaging *staging = (const BingoStaging *) tsr_runner_get_result (self->stager);
  BingoState *state;

  if (staging == NULL)
    return;
  state = bingo_model_copy_state (self);
  state->game->script = staging->script;
  tsr_document_amend (tsr_model_get_document (self), &state->parent);
}

static void
bingo_round_model_start (TsrModel *model)
{
  BINGO_ROUND_MODEL (model)->stager = tsr_model_add_runner (model, G_CALLBACK (on_staged));
  tsr_bindable_put_object (model, "stager", BINGO_ROUND_MODEL (model)->stager);
  tsr_bindable_put_uint (model, "max-interval", BINGO_MAX_INTERVAL);
}

static void
put_stages (BingoRoundModel *self, const BingoState *state)
{
  const BingoGame *game = state->game;
  const char *titles[BINGO_MAX_STAGES + 1] = { NULL };

  for (guint i = 0; i < game->n_stages; i++)
    titles[i] = bingo_pattern_kind_get_title (&state->format, game->stages[i].pattern.kind);
  tsr_bindable_put_strv (self, "stages", titles);
  tsr_bindable_put_uint (self, "stage", game->stage);
  tsr_bindable_put_string (self, "prize", game->stages[game->stage].prize.text);
  tsr_bindable_enable (self, "add-stage", game->n_stages < BINGO_MAX_STAGES);
  tsr_bindable_enable (self, "remove-stage", game->n_stages > 1);
}

static gboolean
has_columns_to_skip (const BingoState *state)
{
  for (guint pool = 0; pool < state->format.n_pools; pool++)
    if (!bingo_game_uses_pool (&state->format, state->game, pool))
      return state->game->order != BINGO_ORDER_CAGE && state->game->order != BINGO_ORDER_LIST;
  return FALSE;
}

static void
bingo_round_model_update (TsrModel *model)
{
  BingoRoundModel *self = BINGO_ROUND_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);
  const BingoGame *game = state->game;
  const gboolean is_staging = game->order == BINGO_ORDER_STAGED && game->called.n_balls == 0;
  const GError *error = tsr_runner_get_error (self->stager);

  if (is_staging && game->script.n_balls == 0 && error == NULL &&
      !tsr_runner_is_running (self->stager) && tsr_runner_get_result (self->stager) == NULL)
    tsr_runner_start (self->stager, &bingo_staging_operation, &state->parent, NULL);

  put_stages (self, state);
  tsr_bindable_put_uint (self, "order", game->order);
  tsr_bindable_put_boolean (self, "skippable", has_columns_to_skip (state));
  tsr_bindable_put_boolean (self, "skips-columns", game->skips_columns);
  tsr_bindable_put_boolean (self, "staging", is_staging);
  tsr_bindable_put_uint (self, "n-cards", MAX (state->request.n_cards, game->staged_card));
  tsr_bindable_put_uint (self, "n-balls", MAX (state->format.n_balls, game->staged_call));
  tsr_bindable_put_uint (self, "staged-card", game->staged_card);
  tsr_bindable_put_uint (self, "staged-call", game->staged_call);
  tsr_bindable_put_string (self, "problem", error != NULL ? error->message : NULL);
  tsr_bindable_put_uint (self, "interval", state->interval);
}

static void
bingo_round_model_class_init (BingoRoundModelClass *klass)
{
  const TsrProperty properties[] = {
    { "stager", TSR_TYPE_RUNNER },
    { "stages", G_TYPE_STRV },
    { "stage", G_TYPE_UINT, G_CALLBACK (on_stage_set) },
    { "prize", G_TYPE_STRING, G_CALLBACK (on_prize_set) },
    { "order", G_TYPE_UINT, G_CALLBACK (on_order_set) },
    { "skippable", G_TYPE_BOOLEAN },
    { "skips-columns", G_TYPE_BOOLEAN, G_CALLBACK (on_order_set) },
    { "staging", G_TYPE_BOOLEAN },
    { "n-cards", G_TYPE_UINT },
    { "n-balls", G_TYPE_UINT },
    { "staged-card", G_TYPE_UINT, G_CALLBACK (on_order_set) },
    { "staged-call", G_TYPE_UINT, G_CALLBACK (on_order_set) },
    { "problem", G_TYPE_STRING },
    { "max-interval", G_TYPE_UINT },
    { "interval", G_TYPE_UINT, G_CALLBACK (on_interval_set) },
    { NULL },
  };
  const TsrAction actions[] = {
    { "add-stage", G_CALLBACK (add_stage) },
    { "remove-stage", G_CALLBACK (remove_stage) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-round";
  model_class->modes = 1 << BINGO_MODE_GAME;
  model_class->start = bingo_round_model_start;
  model_class->update = bingo_round_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_round_model_init (BingoRoundModel *self)
{
}
