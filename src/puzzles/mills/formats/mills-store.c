/* SPDX-License-Identifier: MIT */

/* The saved form of a state. Positions and moves are kept in their public notations and are
 * replayed on loading, so a file can hold only a legal game. */

#include "mills-notation.h"
#include "mills-readers.h"
#include "puzzles/mills/model/mills-state.h"

static const char *const mode_names[] = { "count", "analyse", "play", NULL };
static const char *const opponent_names[] = { "computer-black", "computer-white", "person", NULL };
static const char *const feature_names[MILLS_N_FEATURES] = {
  "mark_open_twos",
  "mark_closing_mills",
  "mark_double_mills",
  "mark_blocked_men",
};

void
mills_state_save (const TsrState *state, JsonBuilder *builder)
{
  const MillsState *self = (const MillsState *) state;
  g_autofree char *start = mills_write_sanmill (self->game, 0);
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint ply = 0; ply < mills_game_get_length (self->game); ply++)
    g_string_append_printf (moves, "%s%s", ply > 0 ? " " : "",
                            mills_write_move (mills_game_get_move (self->game, ply)).text);

  tsr_json_add_string (builder, "start", start);
  tsr_json_add_string (builder, "moves", moves->str);
  tsr_json_add_int (builder, "ply", self->ply);

  tsr_json_add_string (builder, "mode", mode_names[self->settings.mode]);
  tsr_json_add_string (builder, "opponent", opponent_names[self->settings.opponent]);
  tsr_json_add_int (builder, "level", self->settings.level + 1);
  tsr_json_add_boolean (builder, "editing", self->settings.editing);
  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    tsr_json_add_boolean (builder, feature_names[feature],
                          (self->settings.features >> feature) & 1);
}

static gboolean
load_settings (JsonObject *object, MillsSettings *settings, GError **error)
{
  guint mode = mills_default_settings.mode;
  guint opponent = mills_default_settings.opponent;
  guint level = mills_default_settings.level + 1;

  if (!tsr_json_get_choice (object, "mode", mode_names, &mode, error) ||
      !tsr_json_get_choice (object, "opponent", opponent_names, &opponent, error) ||
      !tsr_json_get_count (object, "level", MILLS_N_LEVELS, &level, error))
    return FALSE;

  *settings = (MillsSettings){ .mode = mode, .opponent = opponent, .level = level - 1 };
  if (!tsr_json_get_boolean (object, "editing", &settings->editing, error))
    return FALSE;
  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    {
      gboolean marked = TRUE;

      if (!tsr_json_get_boolean (object, feature_names[feature], &marked, error))
        return FALSE;
      settings->features |= (marked ? 1U : 0U) << feature;
    }
  return TRUE;
}

static gboolean
load_game (JsonObject *object, MillsGame **game, GError **error)
{
  const char *start = "";
  const char *moves = "";
  g_auto (TsrReader) reader = { 0 };
  g_auto (TsrTable) table = { 0 };

  if (!tsr_json_get_string (object, "start", &start, error) ||
      !tsr_json_get_string (object, "moves", &moves, error))
    return FALSE;

  tsr_reader_init (&reader, &mills_notation, start);
  if (!g_str_is_ascii (start) || !mills_read_lone_sanmill (&reader, reader.body, game, NULL))
    return tsr_json_fail ("start", error);

  tsr_reader_init (&reader, &mills_notation, moves);
  return (g_str_is_ascii (moves) && tsr_table_read (&table, &reader, reader.body, NULL) &&
          tsr_table_split_tokens (&table, NULL) &&
          mills_read_moves (&reader, table.tokens, *game, NULL)) ||
         tsr_json_fail ("moves", error);
}

TsrState *
mills_state_load (JsonObject *object, GError **error)
{
  g_autoptr (MillsGame) game = NULL;
  g_autoptr (TsrState) at_end = NULL;
  MillsSettings settings;
  guint ply;

  if (!load_settings (object, &settings, error) || !load_game (object, &game, error))
    return NULL;

  ply = mills_game_get_length (game);
  if (!tsr_json_get_uint (object, "ply", ply, &ply, error))
    return NULL;

  at_end = mills_state_new (g_steal_pointer (&game), &settings);
  return mills_state_seek ((const MillsState *) at_end, ply);
}
