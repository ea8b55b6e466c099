/* SPDX-License-Identifier: MIT */

/* The saved form of a state. Every member is optional, so that later releases can add more. */

#include "bingo-parse.h"
#include "bingo-store-parts.h"
#include "puzzles/bingo/operations/bingo-deal.h"

static const char *const mode_names[] = { "best", "cards", "game", "odds", NULL };
static const char *const set_names[] = { "fair", "all-win", "one-wins", NULL };
static const char *const claim_names[] = { "none", "number", "typed", NULL };

static void
save_request (const BingoState *self, JsonBuilder *builder)
{
  const BingoRequest *request = &self->request;

  tsr_json_add_string (builder, "set", set_names[request->kind]);
  tsr_json_add_int (builder, "cards", request->n_cards);
  tsr_json_add_int (builder, "win_on", request->win_on);
  tsr_json_add_int (builder, "winner", request->winner);
  tsr_json_add_int (builder, "set_seed",
                    request->seed <= BINGO_MAX_SEED ? (gint64) request->seed : 0);
  tsr_json_add_boolean (builder, "has_seed", self->has_seed);
  tsr_json_add_int (builder, "generator", request->varies_shapes ? 2 : 1);
  tsr_json_add_string (builder, "name", request->name.text);
}

static void
save_set (const BingoState *self, JsonBuilder *builder)
{
  const BingoSet *set = self->set;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, set->request.seed);
  g_autofree char *in_play = bingo_selection_to_string (&self->in_play);

  json_builder_begin_object (json_builder_set_member_name (builder, "made"));
  tsr_json_add_string (builder, "seed", seed);
  bingo_store_save_pattern (&self->format, &set->pattern, builder);
  bingo_store_save_calls (&self->format, &set->calls, builder, "calls");
  tsr_json_add_bytes (builder, "cells", set->cards, set->request.n_cards * sizeof *set->cards);
  tsr_json_add_string (builder, "in_play", in_play);
  json_builder_end_object (builder);
}

void
bingo_state_save (const TsrState *state, JsonBuilder *builder)
{
  const BingoState *self = (const BingoState *) state;
  g_autofree char *card = bingo_serialize_card (&self->format, &self->claim.card);

  tsr_json_add_string (builder, "mode", mode_names[self->mode]);
  bingo_format_save (&self->format, builder);
  bingo_store_save_calls (&self->format, &self->calls, builder, "calls");
  bingo_store_save_pattern (&self->format, &self->pattern, builder);
  save_request (self, builder);
  if (self->set != NULL)
    save_set (self, builder);

  if (bingo_state_has_plain_evening (self))
    {
      bingo_store_save_calls (&self->format, &self->game->called, builder, "called");
      tsr_json_add_boolean (builder, "follows_list", self->game->order == BINGO_ORDER_LIST);
      tsr_json_add_int (builder, "game_seed", self->game->seed);
    }
  else
    bingo_store_save_games (self, builder);

  tsr_json_add_int (builder, "interval", self->interval);
  tsr_json_add_string (builder, "claim", claim_names[self->claim.kind]);
  tsr_json_add_int (builder, "claim_number", self->claim.number);
  tsr_json_add_string (builder, "claim_card", card);
}

static gboolean
load_request (BingoState *self, JsonObject *object, GError **error)
{
  BingoRequest *request = &self->request;
  guint kind = 0;
  guint seed = request->seed;
  guint generator = 1;

  self->has_seed = TRUE;
  if (!tsr_json_get_choice (object, "set", set_names, &kind, error) ||
      !tsr_json_get_count (object, "cards", bingo_format_get_max_cards (&self->format),
                           &request->n_cards, error) ||
      !tsr_json_get_count (object, "win_on", self->format.n_balls, &request->win_on, error) ||
      !tsr_json_get_count (object, "winner", request->n_cards, &request->winner, error) ||
      !tsr_json_get_uint (object, "set_seed", BINGO_MAX_SEED, &seed, error) ||
      !tsr_json_get_boolean (object, "has_seed", &self->has_seed, error) ||
      !tsr_json_get_count (object, "generator", 2, &generator, error) ||
      !bingo_store_load_label (object, "name", &request->name, error))
    return FALSE;

  request->kind = kind;
  request->seed = seed;
  request->varies_shapes = generator == 2;
  return kind == BINGO_SET_FAIR || bingo_format_can_plan (&self->format) ||
         tsr_json_fail ("set", error);
}

static BingoCard *
load_cards (const BingoState *self, JsonObject *object, GError **error)
{
  g_autoptr (GBytes) cells = NULL;
  gboolean is_valid;

  if (!tsr_json_get_bytes (object, "cells", &cells, error))
    return NULL;
  is_valid =
      cells != NULL && g_bytes_get_size (cells) == self->request.n_cards * sizeof (BingoCard);
  for (guint i = 0; is_valid && i < self->request.n_cards; i++)
    is_valid =
        bingo_card_is_valid (&self->format, (const BingoCard *) g_bytes_get_data (cells, NULL) + i);
  if (is_valid)
    return g_bytes_unref_to_data (g_steal_pointer (&cells), &(gsize){ 0 });
  tsr_json_fail ("cells", error);
  return NULL;
}

static gboolean
load_set (BingoState *self, JsonObject *object, GError **error)
{
  g_autoptr (BingoSet) set = NULL;
  BingoCalls calls = { 0 };
  BingoPattern pattern;
  BingoCard *cards;
  const char *in_play;
  const char *seed;

  if (!bingo_store_load_ascii (object, "seed", &seed, error) ||
      !bingo_store_load_ascii (object, "in_play", &in_play, error) ||
      !bingo_store_load_pattern (&self->format, object, &pattern, error) ||
      !bingo_store_load_calls (&self->format, object, "calls", &calls, error))
    return FALSE;
  if (!g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &self->request.seed, NULL))
    return tsr_json_fail ("seed", error);
  cards = load_cards (self, object, error);
  if (cards == NULL)
    return FALSE;

  set = bingo_set_new (&self->request, &pattern, &calls, cards);
  bingo_state_put_set (self, set);
  return bingo_selection_parse (&self->in_play, in_play, self->request.n_cards, NULL) ||
         tsr_json_fail ("in_play", error);
}

static gboolean
load_plain_evening (BingoState *self, JsonObject *object, GError **error)
{
  gboolean follows_list = TRUE;

  *self->game = bingo_game_new (&self->format, &self->pattern);
  if (!tsr_json_get_boolean (object, "follows_list", &follows_list, error))
    return FALSE;
  self->game->order = follows_list ? BINGO_ORDER_LIST : BINGO_ORDER_SECRET;
  return bingo_store_load_calls (&self->format, object, "called", &self->game->called, error) &&
         tsr_json_get_uint (object, "game_seed", BINGO_MAX_SEED, &self->game->seed, error);
}

static gboolean
load_claim (BingoState *self, JsonObject *object, GError **error)
{
  BingoClaim *claim = &self->claim;
  const char *card;
  guint kind = 0;

  if (!tsr_json_get_choice (object, "claim", claim_names, &kind, error) ||
      !tsr_json_get_count (object, "claim_number", bingo_format_get_max_cards (&self->format),
                           &claim->number, error) ||
      !bingo_store_load_ascii (object, "claim_card", &card, error))
    return FALSE;

  claim->kind = kind;
  if (*card == '\0' && claim->kind != BINGO_CLAIM_TYPED)
    return TRUE;
  return bingo_parse_card (&self->format, card, &claim->card, NULL) ||
         tsr_json_fail ("claim_card", error);
}

/* Release 1.0 dealt the cards afresh for each claim. Once a game is in view, players hold them. */
static void
keep_released_cards (BingoState *self)
{
  g_autoptr (BingoSet) set = NULL;

  if (self->mode == BINGO_MODE_GAME || self->game->called.n_balls > 0 ||
      self->claim.kind == BINGO_CLAIM_NUMBER)
    set = bingo_deal_set (self);
  bingo_state_put_set (self, set);
}

TsrState *
bingo_state_load (JsonObject *object, GError **error)
{
  g_autoptr (BingoState) self = bingo_state_copy (NULL);
  g_autoptr (GArray) words = NULL;
  JsonObject *made = NULL;
  BingoFormat format;
  guint mode = 0;

  if (!tsr_json_get_choice (object, "mode", mode_names, &mode, error) ||
      !bingo_format_load (&format, object, &words, error))
    return NULL;
  self->mode = mode;
  bingo_state_set_format (self, &format);

  if (!bingo_store_load_calls (&format, object, "calls", &self->calls, error) ||
      !bingo_store_load_pattern (&format, object, &self->pattern, error) ||
      !load_request (self, object, error) || !tsr_json_get_object (object, "made", &made, error) ||
      (made != NULL && !load_set (self, made, error)) ||
      !(json_object_has_member (object, "games") ? bingo_store_load_games
                                                 : load_plain_evening) (self, object, error) ||
      !tsr_json_get_count (object, "interval", BINGO_MAX_INTERVAL, &self->interval, error) ||
      !load_claim (self, object, error))
    return NULL;

  if (!json_object_has_member (object, "generator") && made == NULL)
    keep_released_cards (self);
  return (TsrState *) g_steal_pointer (&self);
}
