/* SPDX-License-Identifier: MIT */

#include "mills-store.h"

#include "mills-notation.h"
#include "mills-readers.h"
#include "puzzles/mills/model/mills-state.h"

static const char *const mode_names[] = { "count", "analyse", "play", "train", NULL };
static const char *const opponent_names[] = { "computer-black", "computer-white", "person", NULL };
static const char *const feature_names[MILLS_N_FEATURES] = {
  "mark_open_twos",
  "mark_closing_mills",
  "mark_double_mills",
  "mark_blocked_men",
};

/* Version 1 has one line of bare moves, under the standard rules. */
guint
mills_state_get_format_version (const TsrState *state)
{
  const MillsState *self = (const MillsState *) state;

  return mills_tree_is_bare (self->tree) && mills_rules_are_standard (self->tree->start.rules) &&
                 self->exercises == NULL && self->settings.mode != MILLS_MODE_TRAIN
             ? 1
             : 3;
}

void
mills_store_add_start (JsonBuilder *builder, const MillsPosition *start, guint number)
{
  g_autoptr (MillsGame) game = mills_game_new (start, number);
  g_autofree char *sanmill = mills_write_sanmill (game, 0);
  g_autofree char *rules = mills_rules_dup_name (start->rules);

  tsr_json_add_string (builder, "start", sanmill);
  if (!mills_rules_are_standard (start->rules))
    tsr_json_add_string (builder, "rules", rules);
}

static void
add_bare_game (JsonBuilder *builder, const MillsState *self)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint ply = 0; ply < mills_game_get_length (self->game); ply++)
    g_string_append_printf (moves, "%s%s", ply > 0 ? " " : "",
                            mills_write_move (mills_game_get_move (self->game, ply)).text);
  tsr_json_add_string (builder, "moves", moves->str);
  tsr_json_add_int (builder, "ply", self->ply);
}

void
mills_state_save (const TsrState *state, JsonBuilder *builder)
{
  const MillsState *self = (const MillsState *) state;

  mills_store_add_start (builder, &self->tree->start, self->tree->first_number);
  if (mills_tree_is_bare (self->tree))
    add_bare_game (builder, self);
  else
    mills_store_add_tree (builder, self->tree, self->shown);
  if (self->exercises != NULL)
    {
      mills_store_add_exercises (builder, self->exercises);
      tsr_json_add_int (builder, "puzzle", self->exercise);
    }

  tsr_json_add_string (builder, "mode", mode_names[self->settings.mode]);
  tsr_json_add_string (builder, "opponent", opponent_names[self->settings.opponent]);
  tsr_json_add_int (builder, "level", self->settings.level + 1);
  tsr_json_add_boolean (builder, "editing", self->settings.editing);
  if (self->settings.flipped)
    tsr_json_add_boolean (builder, "flipped", TRUE);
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
  if (!tsr_json_get_boolean (object, "editing", &settings->editing, error) ||
      !tsr_json_get_boolean (object, "flipped", &settings->flipped, error))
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

JsonObject *
mills_store_get_element (JsonArray *array, guint index)
{
  JsonNode *node = json_array_get_element (array, index);

  return JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

MillsGame *
mills_store_get_start (JsonObject *object, GError **error)
{
  const char *start = "";
  const char *rules = "nine";
  g_auto (TsrReader) reader = { 0 };
  g_auto (MillsReading) reading = { 0 };

  if (!tsr_json_get_string (object, "start", &start, error) ||
      !tsr_json_get_string (object, "rules", &rules, error))
    return NULL;

  tsr_reader_init (&reader, &mills_notation, start);
  if (!mills_rules_parse (rules, -1, &reading.rules))
    tsr_json_fail ("rules", error);
  else if (!g_str_is_ascii (start) ||
           !mills_read_lone_sanmill (&reader, reader.body, &reading, NULL))
    tsr_json_fail ("start", error);
  else
    return g_steal_pointer (&reading.game);
  return NULL;
}

static gboolean
load_bare_game (JsonObject *object, MillsTree *tree, const GNode **shown, GError **error)
{
  g_autoptr (MillsGame) game = mills_tree_replay (tree, tree->root);
  g_auto (GStrv) words = NULL;
  const char *moves = "";
  GNode *node = tree->root;
  guint ply;

  if (!tsr_json_get_string (object, "moves", &moves, error))
    return FALSE;

  words = g_strsplit (moves, " ", MILLS_MAX_TREE_PLIES);
  for (ply = 0; words[ply] != NULL; ply++)
    {
      MillsMove move;

      if (!mills_parse_move (words[ply], &move) || !mills_game_play (game, move) ||
          mills_game_get_length (game) == ply)
        return tsr_json_fail ("moves", error);
      node = mills_branch_add (node, move);
    }

  if (!tsr_json_get_uint (object, "ply", ply, &ply, error))
    return FALSE;
  for (*shown = tree->root; ply > 0; ply--)
    *shown = (*shown)->children;
  return TRUE;
}

TsrState *
mills_state_load (JsonObject *object, GError **error)
{
  g_autoptr (MillsGame) start = mills_store_get_start (object, error);
  g_autoptr (MillsTree) tree = start != NULL ? mills_tree_new (start) : NULL;
  g_autoptr (GArray) exercises = NULL;
  MillsState model = { .tree = tree };

  if (tree == NULL || !load_settings (object, &model.settings, error) ||
      !(json_object_has_member (object, "tree") ? mills_store_get_tree : load_bare_game) (
          object, tree, &model.shown, error) ||
      !mills_store_get_exercises (object, &exercises, error) ||
      !tsr_json_get_uint (object, "puzzle", MILLS_MAX_EXERCISES, &model.exercise, error))
    return NULL;

  model.exercises = exercises;
  return mills_state_new_like (&model);
}
