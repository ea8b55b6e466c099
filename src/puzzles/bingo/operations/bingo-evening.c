/* SPDX-License-Identifier: MIT */

#include "bingo-evening.h"

#include <string.h>

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/engine/bingo-hall.h"

/* Enough for a standard error of about a quarter of a call. */
#define N_FORECAST_GAMES 400
#define N_STAGING_TRIES 2000

static const BingoPattern *
get_last_pattern (const BingoGame *game)
{
  return &game->stages[game->n_stages - 1].pattern;
}

static TsrResult *
forecast (const TsrJob *job, GError **error)
{
  const BingoState *state = (const BingoState *) job->state;
  g_autoptr (GArray) cards = bingo_state_list_cards_in_play (state);
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (BingoForecast));

  for (guint i = 0; i < state->n_games; i++)
    {
      const BingoShapes shapes =
          bingo_pattern_get_shapes (&state->format, get_last_pattern (&state->games[i]));
      g_autoptr (BingoHall) hall = bingo_hall_new (cards, &shapes);
      TsrRandom random = tsr_random_seeded (0, 0);

      for (guint round = 0; round < N_FORECAST_GAMES; round++)
        {
          const BingoCalls calls = bingo_game_shuffle (&state->format, &state->games[i], &random);

          if (tsr_budget_set_error_if_stopped (job->budget, error))
            return NULL;
          ((BingoForecast *) result)->mean_lengths[i] +=
              (double) bingo_hall_play (hall, &calls) / N_FORECAST_GAMES;
        }
    }
  return g_steal_pointer (&result);
}

const TsrOperation bingo_forecast_operation = { .run = forecast };

static gboolean
lasts_as_long (const BingoGame *a, const BingoGame *b)
{
  for (guint i = 0; i < a->n_stages; i++)
    if (!bingo_pattern_equal (&a->stages[i].pattern, &b->stages[i].pattern))
      return FALSE;
  return a->n_stages == b->n_stages && a->skips_columns == b->skips_columns;
}

gboolean
bingo_forecast_fits (const BingoForecast *self, const BingoState *state)
{
  const BingoState *old = (const BingoState *) self->parent.state;

  if (old->set != state->set || old->n_games != state->n_games ||
      memcmp (&old->in_play, &state->in_play, sizeof old->in_play) != 0)
    return FALSE;
  for (guint i = 0; i < state->n_games; i++)
    if (!lasts_as_long (&old->games[i], &state->games[i]))
      return FALSE;
  return TRUE;
}

static BingoHall *
seat_rivals (const BingoState *state, const BingoShapes *shapes)
{
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (BingoCard));

  for (guint number = 1; number <= state->set->request.n_cards; number++)
    if (number != state->game->staged_card && bingo_selection_has (&state->in_play, number))
      g_array_append_val (rivals, state->set->cards[number - 1]);
  return bingo_hall_new (rivals, shapes);
}

static TsrResult *
stage (const TsrJob *job, GError **error)
{
  const BingoState *state = (const BingoState *) job->state;
  const BingoGame *game = state->game;
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->format, &game->stages[0].pattern);
  TsrRandom random = tsr_random_seeded (job->seed, 0);
  g_autoptr (BingoHall) rivals = NULL;

  if (!bingo_state_check_in_play (state, game->staged_card, error))
    return NULL;

  rivals = seat_rivals (state, &shapes);
  for (guint i = 0; i < N_STAGING_TRIES; i++)
    {
      const BingoCalls balls = bingo_game_shuffle (&state->format, game, &random);
      const BingoMask shape = shapes.masks[tsr_random_below (&random, shapes.n_masks)];
      BingoStaging *self;
      BingoCalls script;

      if (tsr_budget_set_error_if_stopped (job->budget, error))
        return NULL;
      if (!bingo_hall_stage (rivals, &state->set->cards[game->staged_card - 1], shape, &balls,
                             game->staged_call, &script))
        continue;

      tsr_random_shuffle (&random, script.balls, script.n_balls - 1, sizeof *script.balls);
      self = tsr_result_new (job, sizeof *self);
      self->script = script;
      return &self->parent;
    }

  /* Translators: for example, "No order was found in which card 7 alone wins on call 60. Try
   * another call." */
  tsr_fail_input (
      error, _ ("No order was found in which card %1$u alone wins on call %2$u. Try another call."),
      game->staged_card, game->staged_call);
  return NULL;
}

static gboolean
check_staging (const TsrResult *result, GError **error)
{
  const BingoState *state = (const BingoState *) result->state;
  const BingoGame *game = state->game;

  for (guint number = 1; number <= state->set->request.n_cards; number++)
    if (bingo_selection_has (&state->in_play, number) &&
        !bingo_check_card (&state->format, &state->set->cards[number - 1], &game->stages[0].pattern,
                           &((const BingoStaging *) result)->script,
                           number == game->staged_card ? game->staged_call : 0, error))
      return FALSE;
  return TRUE;
}

const TsrOperation bingo_staging_operation = { .run = stage, .check = check_staging };

void
bingo_evening_count_close_cards (const BingoState *state, guint *n_one_away, guint *n_complete)
{
  const BingoShapes shapes =
      bingo_pattern_get_shapes (&state->format, bingo_game_get_pattern (state->game));
  const BingoSchedule schedule = bingo_calls_get_schedule (&state->game->called);
  g_autoptr (GArray) cards = bingo_state_list_cards_in_play (state);

  *n_one_away = 0;
  *n_complete = 0;
  for (guint i = 0; i < cards->len; i++)
    {
      const guint n_missing = bingo_mask_count (
          bingo_card_find_missing (&g_array_index (cards, BingoCard, i), &shapes, &schedule));

      *n_one_away += n_missing == 1;
      *n_complete += n_missing == 0;
    }
}
