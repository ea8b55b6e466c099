/* SPDX-License-Identifier: MIT */

#include "bingo-store-parts.h"

#include "bingo-parse.h"

static const char *const order_names[] = { "secret", "cage", "list", "staged", NULL };

void
bingo_store_save_calls (const BingoFormat *format,
                        const BingoCalls *calls,
                        JsonBuilder *builder,
                        const char *name)
{
  g_autofree char *text = format->letters != NULL ? bingo_calls_to_string (format, calls) : NULL;

  if (text != NULL)
    tsr_json_add_string (builder, name, text);
  else
    bingo_calls_add_to_json (calls, builder, name);
}

gboolean
bingo_store_load_ascii (JsonObject *object, const char *name, const char **text, GError **error)
{
  *text = "";
  return tsr_json_get_string (object, name, text, error) &&
         (g_str_is_ascii (*text) || tsr_json_fail (name, error));
}

gboolean
bingo_store_load_calls (const BingoFormat *format,
                        JsonObject *object,
                        const char *name,
                        BingoCalls *calls,
                        GError **error)
{
  JsonArray *balls = NULL;
  const char *text;

  if (format->letters != NULL)
    return bingo_store_load_ascii (object, name, &text, error) &&
           (bingo_parse_calls (format, text, calls, NULL) || tsr_json_fail (name, error));

  if (!tsr_json_get_array (object, name, &balls, error))
    return FALSE;
  for (guint i = 0; balls != NULL && i < json_array_get_length (balls); i++)
    {
      JsonNode *node = json_array_get_element (balls, i);
      const gint64 ball =
          json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node) : 0;

      if (ball < 1 || ball > format->n_balls || !bingo_calls_append (calls, ball))
        return tsr_json_fail (name, error);
    }
  return TRUE;
}

void
bingo_store_save_pattern (const BingoFormat *format,
                          const BingoPattern *pattern,
                          JsonBuilder *builder)
{
  const BingoPattern drawn = { .kind = BINGO_PATTERN_DRAWN, .drawing = pattern->drawing };
  g_autofree char *name = bingo_pattern_to_string (format, pattern);
  g_autofree char *drawing = bingo_pattern_to_string (format, &drawn);

  tsr_json_add_string (builder, "pattern", name);
  if (!bingo_pattern_kind_fits (format, BINGO_PATTERN_DRAWN))
    return;
  tsr_json_add_string (builder, "drawing", drawing);
  tsr_json_add_boolean (builder, "rotations", pattern->rotations);
}

gboolean
bingo_store_load_pattern (const BingoFormat *format,
                          JsonObject *object,
                          BingoPattern *pattern,
                          GError **error)
{
  static const char *const names[] = { "drawing", "pattern" };

  *pattern = bingo_pattern_default (format);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *text;

      pattern->kind = BINGO_PATTERN_LINE;
      if (!bingo_store_load_ascii (object, names[i], &text, error))
        return FALSE;
      if (*text != '\0' && !bingo_pattern_parse (format, pattern, text, NULL))
        return tsr_json_fail (names[i], error);
    }
  return tsr_json_get_boolean (object, "rotations", &pattern->rotations, error);
}

gboolean
bingo_store_load_label (JsonObject *object, const char *name, BingoLabel *label, GError **error)
{
  const char *text = "";

  if (!tsr_json_get_string (object, name, &text, error))
    return FALSE;
  *label = bingo_label_from_text (text);
  return TRUE;
}

static void
save_winner (const BingoWinner *winner, JsonBuilder *builder)
{
  json_builder_begin_object (builder);
  tsr_json_add_int (builder, "stage", winner->stage);
  tsr_json_add_int (builder, "card", winner->card);
  if (winner->card == 0)
    tsr_json_add_int (builder, "mark", winner->mark);
  tsr_json_add_int (builder, "won_on", winner->won_on);
  tsr_json_add_int (builder, "claimed_on", winner->claimed_on);
  json_builder_end_object (builder);
}

static void
save_game (const BingoFormat *format, const BingoGame *game, JsonBuilder *builder)
{
  json_builder_begin_object (builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "stages"));
  for (guint i = 0; i < game->n_stages; i++)
    {
      bingo_store_save_pattern (format, &game->stages[i].pattern,
                                json_builder_begin_object (builder));
      tsr_json_add_string (builder, "prize", game->stages[i].prize.text);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  tsr_json_add_int (builder, "stage", game->stage);
  tsr_json_add_string (builder, "order", order_names[game->order]);
  tsr_json_add_boolean (builder, "skips_columns", game->skips_columns);
  tsr_json_add_int (builder, "seed", game->seed);
  tsr_json_add_int (builder, "staged_card", game->staged_card);
  tsr_json_add_int (builder, "staged_call", game->staged_call);
  bingo_store_save_calls (format, &game->script, builder, "script");
  bingo_store_save_calls (format, &game->called, builder, "called");

  json_builder_begin_array (json_builder_set_member_name (builder, "winners"));
  for (guint i = 0; i < game->n_winners; i++)
    save_winner (&game->winners[i], builder);
  json_builder_end_object (json_builder_end_array (builder));
}

void
bingo_store_save_games (const BingoState *state, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "games"));
  for (guint i = 0; i < state->n_games; i++)
    save_game (&state->format, &state->games[i], builder);
  json_builder_end_array (builder);
  tsr_json_add_int (builder, "game", state->game - state->games);
}

static gboolean
load_stage (JsonObject *object, gpointer data, GError **error)
{
  BingoState *state = data;
  BingoStage *stage = &state->game->stages[state->game->n_stages++];

  return bingo_store_load_pattern (&state->format, object, &stage->pattern, error) &&
         bingo_store_load_label (object, "prize", &stage->prize, error);
}

static gboolean
load_winner (JsonObject *object, gpointer data, GError **error)
{
  BingoGame *game = data;
  BingoWinner *winner = &game->winners[game->n_winners++];

  return tsr_json_get_uint (object, "stage", game->n_stages - 1, &winner->stage, error) &&
         tsr_json_get_uint (object, "card", G_MAXUINT16, &winner->card, error) &&
         tsr_json_get_uint (object, "mark", G_MAXUINT, &winner->mark, error) &&
         tsr_json_get_count (object, "claimed_on", game->called.n_balls, &winner->claimed_on,
                             error) &&
         tsr_json_get_count (object, "won_on", winner->claimed_on, &winner->won_on, error) &&
         (winner->won_on != 0 || tsr_json_fail ("won_on", error));
}

static gboolean
load_game (JsonObject *object, gpointer data, GError **error)
{
  BingoState *state = data;
  guint order = BINGO_ORDER_SECRET;
  BingoGame *game;

  bingo_state_add_game (state, &(BingoGame){ .staged_card = 1, .staged_call = 1 });
  game = state->game;
  if (!tsr_json_load_each (object, "stages", BINGO_MAX_STAGES, load_stage, state, error) ||
      (game->n_stages == 0 && !tsr_json_fail ("stages", error)) ||
      !tsr_json_get_choice (object, "order", order_names, &order, error))
    return FALSE;

  game->order = order;
  return tsr_json_get_uint (object, "stage", game->n_stages - 1, &game->stage, error) &&
         tsr_json_get_boolean (object, "skips_columns", &game->skips_columns, error) &&
         tsr_json_get_uint (object, "seed", BINGO_MAX_SEED, &game->seed, error) &&
         tsr_json_get_count (object, "staged_card", G_MAXUINT16, &game->staged_card, error) &&
         tsr_json_get_count (object, "staged_call", BINGO_MAX_BALLS, &game->staged_call, error) &&
         bingo_store_load_calls (&state->format, object, "script", &game->script, error) &&
         bingo_store_load_calls (&state->format, object, "called", &game->called, error) &&
         tsr_json_load_each (object, "winners", BINGO_MAX_WINNERS, load_winner, game, error);
}

gboolean
bingo_store_load_games (BingoState *state, JsonObject *object, GError **error)
{
  guint current = 0;

  state->n_games = 0;
  if (!tsr_json_load_each (object, "games", BINGO_MAX_GAMES, load_game, state, error) ||
      (state->n_games == 0 && !tsr_json_fail ("games", error)) ||
      !tsr_json_get_uint (object, "game", state->n_games - 1, &current, error))
    return FALSE;
  state->game = &state->games[current];
  return TRUE;
}
