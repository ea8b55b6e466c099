/* SPDX-License-Identifier: MIT */

#include "tsr-saved-games.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "tsr-file.h"
#include "tsr-text.h"

#define FORMAT "tessera-progress"
#define VERSION 1

struct _TsrSavedGames
{
  GObject parent_instance;

  GTree *states; /* by name */
  gboolean is_lasting;
};

G_DEFINE_FINAL_TYPE (TsrSavedGames, tsr_saved_games, G_TYPE_OBJECT)

static guint changed_signal;

TsrSavedGames *
tsr_saved_games_new (void)
{
  return g_object_new (TSR_TYPE_SAVED_GAMES, NULL);
}

TsrSavedGames *
tsr_saved_games_copy (TsrSavedGames *self)
{
  TsrSavedGames *copy = tsr_saved_games_new ();

  for (GTreeNode *node = g_tree_node_first (self->states); node != NULL;
       node = g_tree_node_next (node))
    g_tree_insert (copy->states, g_strdup (g_tree_node_key (node)),
                   tsr_state_ref (g_tree_node_value (node)));
  return copy;
}

const TsrState *
tsr_saved_games_get (TsrSavedGames *self, const char *name)
{
  return g_tree_lookup (self->states, name);
}

void
tsr_saved_games_put (TsrSavedGames *self, const char *name, const TsrState *state)
{
  if (tsr_saved_games_get (self, name) == state)
    return;
  g_tree_insert (self->states, g_strdup (name), tsr_state_ref (state));
  g_signal_emit (self, changed_signal, 0);
}

GStrv
tsr_saved_games_list (TsrSavedGames *self, const char *prefix)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GTreeNode *node = g_tree_lower_bound (self->states, prefix);
       node != NULL && g_str_has_prefix (g_tree_node_key (node), prefix);
       node = g_tree_node_next (node))
    g_strv_builder_add (names, g_tree_node_key (node));
  return g_strv_builder_end (names);
}

gboolean
tsr_saved_games_is_lasting (TsrSavedGames *self)
{
  return self->is_lasting;
}

void
tsr_saved_games_set_lasting (TsrSavedGames *self, gboolean is_lasting)
{
  self->is_lasting = is_lasting;
}

static gboolean
check_header (JsonObject *root, GError **error)
{
  const char *format = "";
  guint version = 0;

  if (!tsr_json_get_string (root, "format", &format, error) ||
      !tsr_json_get_uint (root, "version", G_MAXUINT, &version, error))
    return FALSE;
  if (!g_str_equal (format, FORMAT))
    return tsr_json_fail ("format", error);
  if (version <= VERSION)
    return TRUE;
  g_set_error_literal (error, TSR_ERROR, TSR_ERROR_NEWER_VERSION,
                       _ ("The file is from a newer Tessera."));
  return FALSE;
}

static gboolean
load (TsrSavedGames *self, GBytes *bytes, const TsrPuzzle *puzzle, GError **error)
{
  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (JsonObject) root = tsr_json_parse_object (text, error);
  g_autoptr (GList) names = NULL;
  JsonObject *games = NULL;

  if (root == NULL || !check_header (root, error) ||
      !tsr_json_get_object (root, "games", &games, error))
    return FALSE;
  if (games == NULL)
    return tsr_json_fail ("games", error);

  names = json_object_get_members (games);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *node = json_object_get_member (games, name->data);
      TsrState *state;

      if (!JSON_NODE_HOLDS_OBJECT (node))
        return tsr_json_fail ("games", error);
      state = puzzle->load (json_node_get_object (node), error);
      if (state == NULL)
        return FALSE;
      g_tree_insert (self->states, g_strdup (name->data), state);
    }
  return TRUE;
}

TsrSavedGames *
tsr_saved_games_read (GFile *file, const TsrPuzzle *puzzle, GError **error)
{
  g_autoptr (TsrSavedGames) self = tsr_saved_games_new ();
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_query_exists (file, NULL))
    return g_steal_pointer (&self);
  bytes = tsr_text_read_file (file, NULL, error);
  if (bytes == NULL || (g_bytes_get_size (bytes) > 0 && !load (self, bytes, puzzle, error)))
    return NULL;
  return g_steal_pointer (&self);
}

static gboolean
save_game (gpointer name, gpointer value, gpointer builder)
{
  const TsrState *state = value;

  json_builder_set_member_name (builder, name);
  json_builder_begin_object (builder);
  state->puzzle->save (state, builder);
  json_builder_end_object (builder);
  return FALSE;
}

gboolean
tsr_saved_games_write (TsrSavedGames *self, GFile *file, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GInputStream) content = NULL;

  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "format", FORMAT);
  tsr_json_add_int (builder, "version", VERSION);
  json_builder_set_member_name (builder, "games");
  json_builder_begin_object (builder);
  g_tree_foreach (self->states, save_game, builder);
  json_builder_end_object (builder);
  json_builder_end_object (builder);

  content = g_memory_input_stream_new_from_data (tsr_json_to_string (builder, FALSE), -1, g_free);
  return tsr_file_replace (file, content, NULL, NULL, NULL, error);
}

static void
tsr_saved_games_finalize (GObject *object)
{
  g_tree_unref (TSR_SAVED_GAMES (object)->states);

  G_OBJECT_CLASS (tsr_saved_games_parent_class)->finalize (object);
}

static void
tsr_saved_games_class_init (TsrSavedGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tsr_saved_games_finalize;
  changed_signal = g_signal_new ("changed", TSR_TYPE_SAVED_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static void
tsr_saved_games_init (TsrSavedGames *self)
{
  self->states = g_tree_new_full (compare_names, NULL, g_free, (GDestroyNotify) tsr_state_unref);
}
