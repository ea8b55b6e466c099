/* SPDX-License-Identifier: MIT */

#include "bingo-evening-model.h"

#include <string.h>

#include "bingo-caller-model.h"
#include "bingo-model.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-evening.h"

struct _BingoEveningModel
{
  TsrModel parent_instance;

  TsrRunner *forecaster;
  TsrResult *forecast; /* outlives the calls, which clear the runner */
  gboolean is_typed;
};

G_DEFINE_FINAL_TYPE (BingoEveningModel, bingo_evening_model, TSR_TYPE_MODEL)

/* Takes @state. */
static void
change_game (BingoEveningModel *self, BingoState *state)
{
  state->claim.kind = BINGO_CLAIM_NONE;
  g_object_set (tsr_model_find_part (self, BINGO_TYPE_CALLER_MODEL), "timing", FALSE, NULL);
  tsr_model_edit (self, &state->parent);
}

static void
on_game_set (BingoEveningModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->game = &state->games[bingo_model_get_clamped (self, "game", 0, state->n_games - 1)];
  change_game (self, state);
}

static void
add_game (BingoEveningModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  bingo_state_add_next_game (state);
  change_game (self, state);
}

static void
remove_game (BingoEveningModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  bingo_state_remove_game (state);
  change_game (self, state);
}

static gboolean
read_cards_in_play (BingoState *state, const char *text, GError **error)
{
  const BingoSelection before = state->in_play;

  if (state->set == NULL ||
      !bingo_selection_parse (&state->in_play, text, state->set->request.n_cards, error))
    return FALSE;
  for (BingoGame *game = state->games; game < state->games + state->n_games; game++)
    if (game->called.n_balls == 0)
      bingo_game_drop_script (game);
  return memcmp (&before, &state->in_play, sizeof before) != 0;
}

static void
on_text_set (BingoEveningModel *self)
{
  self->is_typed = TRUE;
  bingo_model_forget_problem (self);
}

static void
bingo_evening_model_commit (TsrModel *model)
{
  if (BINGO_EVENING_MODEL (model)->is_typed && bingo_model_read_typed (model, read_cards_in_play))
    BINGO_EVENING_MODEL (model)->is_typed = FALSE;
}

static void
on_forecast (BingoEveningModel *self)
{
  if (tsr_runner_get_result (self->forecaster) == NULL)
    return;
  g_clear_pointer (&self->forecast, tsr_result_unref);
  self->forecast = tsr_result_ref (tsr_runner_get_result (self->forecaster));
}

/* NULL while it is being worked out. */
static const BingoForecast *
fetch_forecast (BingoEveningModel *self)
{
  const BingoState *state = bingo_model_get_state (self);

  if (self->forecast != NULL && bingo_forecast_fits ((const BingoForecast *) self->forecast, state))
    return (const BingoForecast *) self->forecast;
  if (state->set != NULL && !tsr_runner_is_running (self->forecaster) &&
      tsr_runner_get_result (self->forecaster) == NULL &&
      tsr_runner_get_error (self->forecaster) == NULL)
    tsr_runner_start (self->forecaster, &bingo_forecast_operation, &state->parent, NULL);
  return NULL;
}

static void
append_winner (GString *text, const BingoWinner *winner)
{
  g_string_append (text, "\n\u2003\u2003");
  if (winner->card != 0)
    /* Translators: for example, "Card 7 won on call 20". */
    g_string_append_printf (text, _ ("Card %1$u won on call %2$u"), winner->card, winner->won_on);
  else
    /* Translators: a bingo card whose numbers were typed in, as it is from no set of Tessera's. */
    g_string_append_printf (text, _ ("A typed card won on call %u"), winner->won_on);
  if (winner->claimed_on > winner->won_on)
    /* Translators: a late claim in bingo; the placeholder is the place of a ball in the order of
     * calls. */
    g_string_append_printf (g_string_append (text, " · "), _ ("claimed on call %u"),
                            winner->claimed_on);
}

static void
append_game (GString *text, const BingoState *state, guint index, const BingoForecast *forecast)
{
  const BingoGame *game = &state->games[index];
  const guint length = forecast != NULL ? (guint) (forecast->mean_lengths[index] + 0.5) : 0;

  /* Translators: the number of a game in a bingo evening. */
  g_string_append_printf (g_string_append (text, index > 0 ? "\n" : ""), _ ("Game %u"), index + 1);
  if (length > 0 && (game->order == BINGO_ORDER_SECRET || game->order == BINGO_ORDER_CAGE))
    /* Translators: how long a bingo game is expected to last. */
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("about %u call", "about %u calls", length), length);

  for (guint i = 0; i < game->n_stages; i++)
    {
      const BingoStage *stage = &game->stages[i];

      g_string_append_printf (text, "\n\u2003%s",
                              bingo_pattern_kind_get_title (&state->format, stage->pattern.kind));
      if (*stage->prize.text != '\0')
        g_string_append_printf (text, " · %s", stage->prize.text);
      for (guint winner = 0; winner < game->n_winners; winner++)
        if (game->winners[winner].stage == i)
          append_winner (text, &game->winners[winner]);
    }
}

static void
put_games (BingoEveningModel *self, const BingoState *state)
{
  const BingoForecast *forecast = fetch_forecast (self);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GString) programme = g_string_new (NULL);

  for (guint i = 0; i < state->n_games; i++)
    {
      /* Translators: the number of a game in a bingo evening. */
      g_ptr_array_add (titles, g_strdup_printf (_ ("Game %u"), i + 1));
      append_game (programme, state, i, forecast);
    }
  tsr_bindable_put_strv (self, "games", (const char *const *) titles->pdata);
  tsr_bindable_put_uint (self, "game", state->game - state->games);
  tsr_bindable_put_string (self, "programme", programme->str);
}

static void
bingo_evening_model_start (TsrModel *model)
{
  BINGO_EVENING_MODEL (model)->forecaster = tsr_model_add_runner (model, G_CALLBACK (on_forecast));
}

static void
bingo_evening_model_update (TsrModel *model)
{
  BingoEveningModel *self = BINGO_EVENING_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);

  put_games (self, state);
  tsr_bindable_take_string (self, "set-title",
                            state->set != NULL ? bingo_set_describe (state->set) : NULL);
  if (!self->is_typed)
    tsr_bindable_take_string (self, "text", bingo_selection_to_string (&state->in_play));
  tsr_bindable_enable (self, "add", state->n_games < BINGO_MAX_GAMES);
  tsr_bindable_enable (self, "remove", state->n_games > 1);
}

static void
bingo_evening_model_finalize (GObject *object)
{
  g_clear_pointer (&BINGO_EVENING_MODEL (object)->forecast, tsr_result_unref);
  G_OBJECT_CLASS (bingo_evening_model_parent_class)->finalize (object);
}

static void
bingo_evening_model_class_init (BingoEveningModelClass *klass)
{
  const TsrProperty properties[] = {
    { "games", G_TYPE_STRV },
    { "game", G_TYPE_UINT, G_CALLBACK (on_game_set) },
    { "programme", G_TYPE_STRING },
    { "set-title", G_TYPE_STRING },
    { "text", G_TYPE_STRING, G_CALLBACK (on_text_set) },
    { "problem", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "add", G_CALLBACK (add_game) },
    { "remove", G_CALLBACK (remove_game) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bingo_evening_model_finalize;
  model_class->name = "bingo-evening";
  model_class->modes = 1 << BINGO_MODE_GAME;
  model_class->start = bingo_evening_model_start;
  model_class->update = bingo_evening_model_update;
  model_class->commit = bingo_evening_model_commit;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_evening_model_init (BingoEveningModel *self)
{
}
