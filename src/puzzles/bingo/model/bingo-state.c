/* SPDX-License-Identifier: MIT */

#include "bingo-state.h"

#include <string.h>

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

#define EVENING_VERSION 4

/* What a draft spends on each state, which bounds the history. */
static void
weigh (BingoState *self)
{
  self->parent.weight = sizeof *self + self->n_games * sizeof *self->games;
  if (self->set != NULL)
    self->parent.weight += self->set->request.n_cards * sizeof (BingoCard) * 4 / 3;
  if (self->format.words != NULL)
    self->parent.weight += bingo_words_weigh (self->format.words);
}

BingoState *
bingo_state_copy (const BingoState *self)
{
  BingoState *copy = tsr_state_new (&bingo_puzzle, sizeof *copy);

  if (self == NULL)
    {
      copy->request = (BingoRequest){
        .n_cards = 30, .win_on = 20, .winner = 1, .seed = 1, .varies_shapes = TRUE
      };
      copy->interval = 8;
      bingo_state_set_format (copy, bingo_format_get (BINGO_KIND_75));
      return copy;
    }

  *copy = *self;
  copy->games = g_memdup2 (self->games, self->n_games * sizeof *self->games);
  copy->game = copy->games + (self->game - self->games);
  if (self->set != NULL)
    bingo_set_ref (self->set);
  if (self->format.words != NULL)
    g_array_ref (self->format.words);
  return copy;
}

void
bingo_state_unref (BingoState *self)
{
  tsr_state_unref (&self->parent);
}

void
bingo_state_clear (TsrState *state)
{
  BingoState *self = (BingoState *) state;

  g_clear_pointer (&self->set, bingo_set_unref);
  g_clear_pointer (&self->format.words, g_array_unref);
  g_free (self->games);
}

void
bingo_state_set_format (BingoState *self, const BingoFormat *format)
{
  const gboolean keeps_grid = format->n_rows == self->format.n_rows &&
                              format->n_columns == self->format.n_columns &&
                              format->free_cells == self->format.free_cells;
  const BingoPatternKind kind = self->pattern.kind;
  G_GNUC_UNUSED g_autoptr (GArray) old_words = NULL;

  if (bingo_format_equal (&self->format, format))
    return;
  old_words = self->format.words;
  self->format = *format;
  if (format->words != NULL)
    g_array_ref (format->words);

  self->calls.n_balls = 0;
  self->claim = (BingoClaim){ .number = 1 };
  self->request.n_cards = MIN (self->request.n_cards, bingo_format_get_max_cards (format));
  self->request.winner = MIN (self->request.winner, self->request.n_cards);
  self->request.win_on = MIN (self->request.win_on, format->n_balls);
  if (!bingo_format_can_plan (format))
    self->request.kind = BINGO_SET_FAIR;

  if (!keeps_grid)
    {
      BingoGame game;

      self->pattern = bingo_pattern_default (format);
      if (kind != BINGO_PATTERN_DRAWN && bingo_pattern_kind_fits (format, kind))
        self->pattern.kind = kind;
      game = bingo_game_new (format, &self->pattern);
      self->n_games = 0;
      bingo_state_add_game (self, &game);
    }
  for (guint i = 0; i < self->n_games; i++)
    bingo_game_restart (&self->games[i]);
  bingo_state_put_set (self, NULL);
}

static gboolean
is_fresh_evening (const BingoState *self)
{
  return self->n_games == 1 && self->game->n_stages == 1 && self->game->called.n_balls == 0;
}

void
bingo_state_set_pattern (BingoState *self, const BingoPattern *pattern)
{
  self->pattern = *pattern;
  if (is_fresh_evening (self) && self->game->script.n_balls == 0 &&
      (self->set == NULL || self->set->request.kind == BINGO_SET_FAIR))
    self->game->stages[0].pattern = *pattern;
}

const BingoPattern *
bingo_state_get_shown_pattern (const BingoState *self)
{
  return self->mode == BINGO_MODE_GAME ? bingo_game_get_pattern (self->game) : &self->pattern;
}

void
bingo_state_put_set (BingoState *self, const BingoSet *set)
{
  g_autoptr (BingoSet) old = self->set;

  self->set = set != NULL ? bingo_set_ref (set) : NULL;
  if (set != NULL)
    {
      self->request = set->request;
      self->has_seed = TRUE;
    }
  if (set != old)
    self->in_play.n_ranges = 0;
  weigh (self);
}

void
bingo_state_adopt_set (BingoState *self, const BingoSet *set)
{
  bingo_state_put_set (self, set);
  if (set->request.kind == BINGO_SET_FAIR || self->game->called.n_balls > 0)
    return;
  self->game->stages[0].pattern = set->pattern;
  self->game->order = BINGO_ORDER_LIST;
}

void
bingo_state_add_game (BingoState *self, const BingoGame *game)
{
  const BingoGame added = *game;

  self->games = g_renew (BingoGame, self->games, self->n_games + 1);
  self->game = &self->games[self->n_games++];
  *self->game = added;
  weigh (self);
}

void
bingo_state_add_next_game (BingoState *self)
{
  bingo_state_add_game (self, self->game);
  bingo_game_restart (self->game);
  if (self->game->order != BINGO_ORDER_CAGE)
    self->game->order = BINGO_ORDER_SECRET;
}

void
bingo_state_remove_game (BingoState *self)
{
  const BingoGame *end = self->games + --self->n_games;

  memmove (self->game, self->game + 1, (end - self->game) * sizeof *end);
  self->game -= self->game == end;
}

BingoCalls
bingo_state_get_plan (const BingoState *self)
{
  BingoCalls plan = self->game->called;

  if (self->game->order == BINGO_ORDER_STAGED)
    bingo_calls_extend (&plan, &self->game->script);
  else if (self->game->order == BINGO_ORDER_LIST)
    bingo_calls_extend (&plan, self->set != NULL && self->set->calls.n_balls > 0 ? &self->set->calls
                                                                                 : &self->calls);
  return plan;
}

guint
bingo_state_find_next_ball (const BingoState *self)
{
  const BingoGame *game = self->game;
  TsrRandom random = tsr_random_seeded (game->seed, 0);
  const BingoCalls shuffled = bingo_game_shuffle (&self->format, game, &random);
  BingoCalls order = bingo_state_get_plan (self);

  if (game->order == BINGO_ORDER_CAGE ||
      (game->order == BINGO_ORDER_STAGED && game->script.n_balls == 0))
    return 0;
  bingo_calls_extend (&order, &shuffled);
  return order.n_balls > game->called.n_balls ? order.balls[game->called.n_balls] : 0;
}

GArray *
bingo_state_list_cards_in_play (const BingoState *self)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (BingoCard));

  for (guint i = 0; self->set != NULL && i < self->set->request.n_cards; i++)
    if (bingo_selection_has (&self->in_play, i + 1))
      g_array_append_val (cards, self->set->cards[i]);
  return cards;
}

gboolean
bingo_state_check_in_play (const BingoState *self, guint number, GError **error)
{
  if (self->set == NULL)
    return tsr_fail_input (error, _ ("No set of cards has been made yet. Make one in Cards."));
  return (number <= self->set->request.n_cards && bingo_selection_has (&self->in_play, number)) ||
         /* Translators: the placeholder is the number of a bingo card. */
         tsr_fail_input (error, _ ("Card %u is not in play."), number);
}

const BingoCard *
bingo_state_get_claimed_card (const BingoState *self)
{
  if (self->claim.kind == BINGO_CLAIM_NUMBER && self->set != NULL &&
      self->claim.number <= self->set->request.n_cards)
    return &self->set->cards[self->claim.number - 1];
  return self->claim.kind == BINGO_CLAIM_TYPED ? &self->claim.card : NULL;
}

BingoWinner
bingo_state_judge_claim (const BingoState *self)
{
  const BingoCard *card = bingo_state_get_claimed_card (self);
  const BingoShapes shapes =
      bingo_pattern_get_shapes (&self->format, bingo_game_get_pattern (self->game));
  const BingoSchedule schedule = bingo_calls_get_schedule (&self->game->called);
  BingoWinner winner = { .stage = self->game->stage, .claimed_on = self->game->called.n_balls };

  if (card == NULL)
    return winner;
  if (self->claim.kind == BINGO_CLAIM_NUMBER)
    winner.card = self->claim.number;
  else
    winner.mark = bingo_card_hash (card);
  winner.won_on = bingo_card_find_win (card, &shapes, &schedule).call;
  return winner;
}

gboolean
bingo_state_has_plain_evening (const BingoState *self)
{
  const BingoGame *game = self->game;
  const BingoGame fresh = bingo_game_new (&self->format, &self->pattern);

  for (guint i = 0; i < game->n_stages; i++)
    if (*game->stages[i].prize.text != '\0' ||
        !bingo_pattern_equal (&game->stages[i].pattern, &fresh.stages[i].pattern))
      return FALSE;
  return self->n_games == 1 && game->n_stages == fresh.n_stages && game->stage == 0 &&
         game->n_winners == 0 && !game->skips_columns &&
         (game->order == BINGO_ORDER_SECRET || game->order == BINGO_ORDER_LIST);
}

gboolean
bingo_state_is_beyond_text (const TsrState *state)
{
  const BingoState *self = (const BingoState *) state;

  return self->set != NULL || self->format.words != NULL || self->n_games > 1 ||
         self->game->n_winners > 0;
}

guint
bingo_state_get_format_version (const TsrState *state)
{
  const BingoState *self = (const BingoState *) state;
  const gboolean has_old_request =
      *self->request.name.text == '\0' &&
      (self->request.kind == BINGO_SET_FAIR || !self->request.varies_shapes);

  return self->format.kind == BINGO_KIND_75 && self->set == NULL && has_old_request &&
                 bingo_state_has_plain_evening (self)
             ? 1
             : EVENING_VERSION;
}
