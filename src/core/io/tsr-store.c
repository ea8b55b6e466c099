/* SPDX-License-Identifier: MIT */

#include "tsr-store.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "tsr-file.h"
#include "tsr-text.h"

/* What is left of the reader's limits, so that whatever is written can be read. */
typedef struct
{
  gssize bytes;
  gssize values;
} Room;

static char *
serialize_state (const TsrState *state, Room *room)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  char *json;

  json_builder_begin_object (builder);
  state->puzzle->save (state, builder);
  json_builder_end_object (builder);
  json = tsr_json_to_string (builder, FALSE);

  room->bytes -= (gssize) strlen (json) + 2;
  room->values--;
  for (const char *mark = strpbrk (json, ",[{"); mark != NULL; mark = strpbrk (mark + 1, ",[{"))
    room->values--;
  return json;
}

/* The states in @direction from the current one, the nearest first. */
static void
append_steps (GString *text, const char *name, const TsrHistory *history, int direction, Room *room)
{
  const int first = (int) tsr_history_get_position (history) + direction;

  g_string_append_printf (text, ",\n\"%s\":[", name);
  for (int i = first; i >= 0 && i < (int) tsr_history_get_length (history); i += direction)
    {
      g_autofree char *json = serialize_state (tsr_history_get (history, (guint) i), room);

      if (room->bytes < 0 || room->values < 0)
        break;
      g_string_append (text, i == first ? "\n" : ",\n");
      g_string_append (text, json);
    }
  g_string_append_c (text, ']');
}

static void
append_member (JsonObject *object, const char *name, JsonNode *node, gpointer text)
{
  g_autofree char *value = json_to_string (node, FALSE);

  g_string_append_printf (text, ",\"%s\":%s", name, value);
}

/* The oldest that will do, so that earlier releases open all that they can. */
static guint
choose_version (const TsrHistory *history)
{
  const TsrPuzzle *puzzle = tsr_history_get_current (history)->puzzle;
  guint version = 1;

  for (guint i = 0; puzzle->get_format_version != NULL && i < tsr_history_get_length (history); i++)
    version = MAX (version, puzzle->get_format_version (tsr_history_get (history, i)));
  return version;
}

char *
tsr_store_serialize (const TsrHistory *history, JsonObject *extras)
{
  const TsrState *current = tsr_history_get_current (history);
  Room room = { TSR_MAX_INPUT_BYTES - (1 << 16), TSR_JSON_MAX_VALUES - 100 };
  g_autofree char *state = serialize_state (current, &room);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "{\"format\":\"tessera\",\"version\":%u,\"puzzle\":\"%s\"",
                          choose_version (history), current->puzzle->id);
  if (extras != NULL)
    json_object_foreach_member (extras, append_member, text);
  g_string_append (text, ",\n\"state\":");
  g_string_append (text, state);
  append_steps (text, "undo", history, -1, &room);
  append_steps (text, "redo", history, 1, &room);
  g_string_append (text, "}\n");
  return g_string_free (text, FALSE);
}

gboolean
tsr_store_recognize (const char *text)
{
  if (text[strspn (text, " \t\r\n")] != '{')
    return FALSE;
  for (const char *name = strstr (text, "\"format\""); name != NULL;
       name = strstr (name + 1, "\"format\""))
    {
      const char *value = name + strlen ("\"format\"");

      if (g_str_has_prefix (value + strspn (value, ": \t\r\n"), "\"tessera\""))
        return TRUE;
    }
  return FALSE;
}

static TsrState *
load_state (const TsrPuzzle *puzzle, JsonNode *node, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  TsrState *state = NULL;

  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    state = puzzle->load (json_node_get_object (node), &cause);
  if (state != NULL)
    return state;

  if (g_error_matches (cause, TSR_ERROR, TSR_ERROR_DAMAGED))
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    tsr_json_fail (name, error);
  return NULL;
}

static TsrHistory *
load_history (const TsrPuzzle *puzzle, JsonObject *root, GError **error)
{
  g_autoptr (TsrHistory) history = NULL;
  JsonArray *undo = NULL;
  JsonArray *redo = NULL;
  gsize weight = 0;
  guint n_undo, n_redo;

  if (!tsr_json_get_array (root, "undo", &undo, error) ||
      !tsr_json_get_array (root, "redo", &redo, error))
    return NULL;
  n_undo = undo != NULL ? json_array_get_length (undo) : 0;
  n_redo = redo != NULL ? json_array_get_length (redo) : 0;

  for (guint i = 0; i <= n_undo + n_redo; i++)
    {
      const char *name = i < n_undo ? "undo" : i == n_undo ? "state" : "redo";
      JsonNode *node = i < n_undo    ? json_array_get_element (undo, n_undo - 1 - i)
                       : i == n_undo ? json_object_get_member (root, "state")
                                     : json_array_get_element (redo, i - n_undo - 1);
      g_autoptr (TsrState) state = load_state (puzzle, node, name, error);

      if (state == NULL)
        return NULL;
      /* Far more than any release writes; a few bytes of JSON can ask for a large state. */
      weight += state->weight;
      if (weight > 32 * TSR_HISTORY_MAX_WEIGHT || i > 32 * TSR_HISTORY_MAX_STATES)
        {
          tsr_json_fail (name, error);
          return NULL;
        }

      if (history == NULL)
        history = tsr_history_new (state);
      else
        tsr_history_append (history, state);
    }
  tsr_history_seek (history, n_undo);
  return g_steal_pointer (&history);
}

static const TsrPuzzle *
read_header (JsonObject *root, const TsrPuzzle *const *puzzles, GError **error)
{
  const char *format = "";
  const char *id = "";
  guint version = 0;

  if (!tsr_json_get_string (root, "format", &format, error) ||
      !tsr_json_get_uint (root, "version", G_MAXUINT, &version, error))
    return NULL;
  if (!g_str_equal (format, "tessera") || version == 0)
    {
      tsr_json_fail (g_str_equal (format, "tessera") ? "version" : "format", error);
      return NULL;
    }
  if (version > TSR_STORE_VERSION)
    {
      g_set_error (
          error, TSR_ERROR, TSR_ERROR_NEWER_VERSION,
          /* Translators: %u is a version number. */
          _ ("The document is from a newer Tessera (format version %u). Update Tessera to open it."),
          version);
      return NULL;
    }

  if (!tsr_json_get_string (root, "puzzle", &id, error))
    return NULL;
  for (guint i = 0; puzzles[i] != NULL; i++)
    if (g_str_equal (puzzles[i]->id, id))
      return puzzles[i];
  tsr_json_fail ("puzzle", error);
  return NULL;
}

TsrHistory *
tsr_store_parse (const char *text,
                 const TsrPuzzle *const *puzzles,
                 JsonObject **members,
                 GError **error)
{
  g_autoptr (JsonObject) root = tsr_json_parse_object (text, error);
  const TsrPuzzle *puzzle = root != NULL ? read_header (root, puzzles, error) : NULL;
  TsrHistory *history = puzzle != NULL ? load_history (puzzle, root, error) : NULL;

  if (history != NULL && members != NULL)
    *members = g_steal_pointer (&root);
  return history;
}

TsrHistory *
tsr_store_read (GFile *file, const TsrPuzzle *const *puzzles, JsonObject **members, GError **error)
{
  g_autoptr (GBytes) bytes = tsr_text_read_file (file, NULL, error);
  g_autofree char *text = NULL;

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;
  text = tsr_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  return text != NULL ? tsr_store_parse (text, puzzles, members, error) : NULL;
}

gboolean
tsr_store_write (GFile *file,
                 const TsrHistory *history,
                 JsonObject *extras,
                 const char *etag,
                 char **new_etag,
                 GError **error)
{
  g_autoptr (GInputStream) content =
      g_memory_input_stream_new_from_data (tsr_store_serialize (history, extras), -1, g_free);

  return tsr_file_replace (file, content, etag, new_etag, NULL, error);
}

gboolean
tsr_store_check_replaceable (GFile *file, const TsrPuzzle *const *puzzles, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (TsrHistory) history = tsr_store_read (file, puzzles, NULL, &cause);

  if (history != NULL || cause == NULL || cause->domain == G_IO_ERROR)
    return TRUE;

  g_set_error_literal (
      error, TSR_ERROR, cause->code,
      _ ("The file that is there is damaged or from a newer Tessera, so it was left as it is. Save under another name."));
  return FALSE;
}
