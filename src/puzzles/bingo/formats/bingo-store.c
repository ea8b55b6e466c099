/* SPDX-License-Identifier: MIT */

/* The saved form of a state. Every member is optional, so that later releases can add more. */

#include "bingo-parse.h"

static const char *const mode_names[] = { "best", "cards", "game", "odds", NULL };
static const char *const set_names[] = { "fair", "all-win", "one-wins", NULL };
static const char *const claim_names[] = { "none", "number", "typed", NULL };

static void
save_pattern (const BingoPattern *pattern, JsonBuilder *builder)
{
  const BingoPattern drawn = { .kind = BINGO_PATTERN_DRAWN, .drawing = pattern->drawing };
  g_autofree char *name = bingo_pattern_to_string (pattern);
  g_autofree char *drawing = bingo_pattern_to_string (&drawn);

  tsr_json_add_string (builder, "pattern", name);
  tsr_json_add_string (builder, "drawing", drawing);
  tsr_json_add_boolean (builder, "rotations", pattern->rotations);
}

static void
save_calls (const BingoCalls *calls, JsonBuilder *builder, const char *name)
{
  g_autofree char *text = bingo_calls_to_string (calls);

  tsr_json_add_string (builder, name, text);
}

void
bingo_state_save (const TsrState *state, JsonBuilder *builder)
{
  const BingoState *self = (const BingoState *) state;
  g_autofree char *card = bingo_serialize_card (&self->claim.card);

  tsr_json_add_string (builder, "mode", mode_names[self->mode]);
  save_calls (&self->calls, builder, "calls");
  save_pattern (&self->pattern, builder);

  tsr_json_add_string (builder, "set", set_names[self->request.kind]);
  tsr_json_add_int (builder, "cards", self->request.n_cards);
  tsr_json_add_int (builder, "win_on", self->request.win_on);
  tsr_json_add_int (builder, "winner", self->request.winner);
  tsr_json_add_int (builder, "set_seed", self->request.seed);

  save_calls (&self->game.called, builder, "called");
  tsr_json_add_boolean (builder, "follows_list", self->game.follows_list);
  tsr_json_add_int (builder, "game_seed", self->game.seed);
  tsr_json_add_int (builder, "interval", self->game.interval);

  tsr_json_add_string (builder, "claim", claim_names[self->claim.kind]);
  tsr_json_add_int (builder, "claim_number", self->claim.number);
  tsr_json_add_string (builder, "claim_card", card);
}

/* Text that the parsers can be given. */
static gboolean
load_ascii (JsonObject *object, const char *name, const char **text, GError **error)
{
  *text = "";
  return tsr_json_get_string (object, name, text, error) &&
         (g_str_is_ascii (*text) || tsr_json_fail (name, error));
}

static gboolean
load_calls (JsonObject *object, const char *name, BingoCalls *calls, GError **error)
{
  const char *text;

  return load_ascii (object, name, &text, error) &&
         (bingo_parse_calls (text, calls, NULL) || tsr_json_fail (name, error));
}

static gboolean
load_pattern (JsonObject *object, const char *name, BingoPattern *pattern, GError **error)
{
  const char *text;

  return load_ascii (object, name, &text, error) &&
         (*text == '\0' || bingo_pattern_parse (pattern, text, NULL) ||
          tsr_json_fail (name, error));
}

static gboolean
load_request (JsonObject *object, BingoRequest *request, GError **error)
{
  guint kind = 0;
  guint seed = request->seed;

  if (!tsr_json_get_choice (object, "set", set_names, &kind, error) ||
      !tsr_json_get_count (object, "cards", BINGO_MAX_CARDS, &request->n_cards, error) ||
      !tsr_json_get_count (object, "win_on", BINGO_N_BALLS, &request->win_on, error) ||
      !tsr_json_get_count (object, "winner", request->n_cards, &request->winner, error) ||
      !tsr_json_get_uint (object, "set_seed", BINGO_MAX_SEED, &seed, error))
    return FALSE;
  request->kind = kind;
  request->seed = seed;
  return TRUE;
}

static gboolean
load_game (JsonObject *object, BingoGame *game, GError **error)
{
  return load_calls (object, "called", &game->called, error) &&
         tsr_json_get_boolean (object, "follows_list", &game->follows_list, error) &&
         tsr_json_get_uint (object, "game_seed", BINGO_MAX_SEED, &game->seed, error) &&
         tsr_json_get_count (object, "interval", BINGO_MAX_INTERVAL, &game->interval, error);
}

static gboolean
load_claim (JsonObject *object, BingoClaim *claim, GError **error)
{
  const char *card;
  guint kind = 0;

  if (!tsr_json_get_choice (object, "claim", claim_names, &kind, error) ||
      !tsr_json_get_count (object, "claim_number", BINGO_MAX_CARDS, &claim->number, error) ||
      !load_ascii (object, "claim_card", &card, error))
    return FALSE;
  claim->kind = kind;
  if (*card == '\0' && claim->kind != BINGO_CLAIM_TYPED)
    return TRUE;
  return bingo_parse_card (card, &claim->card, NULL) || tsr_json_fail ("claim_card", error);
}

TsrState *
bingo_state_load (JsonObject *object, GError **error)
{
  g_autoptr (BingoState) self = bingo_state_copy (NULL);
  guint mode = 0;

  if (!tsr_json_get_choice (object, "mode", mode_names, &mode, error) ||
      !load_calls (object, "calls", &self->calls, error) ||
      !load_pattern (object, "drawing", &self->pattern, error))
    return NULL;
  self->mode = mode;
  self->pattern.kind = BINGO_PATTERN_LINE;

  if (!load_pattern (object, "pattern", &self->pattern, error) ||
      !tsr_json_get_boolean (object, "rotations", &self->pattern.rotations, error) ||
      !load_request (object, &self->request, error) || !load_game (object, &self->game, error) ||
      !load_claim (object, &self->claim, error))
    return NULL;
  return (TsrState *) g_steal_pointer (&self);
}
