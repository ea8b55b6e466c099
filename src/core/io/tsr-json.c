/* SPDX-License-Identifier: MIT */

#include "tsr-json.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "tsr-text.h"

#define WHITESPACE " \t\r\n"

static gboolean
fail_garbled (GError **error)
{
  g_set_error_literal (error, TSR_ERROR, TSR_ERROR_DAMAGED,
                       _ ("The document is damaged: it is cut short or garbled."));
  return FALSE;
}

static gboolean
fail_too_large (gboolean too_deep, GError **error)
{
  g_autofree char *limit = tsr_format_count (too_deep ? TSR_MAX_NESTING : TSR_JSON_MAX_VALUES);

  g_set_error (error, TSR_ERROR, TSR_ERROR_DAMAGED,
               too_deep ? _ ("Brackets are nested deeper than the limit of %s.")
                        : _ ("The input has more values than the limit of %s."),
               limit);
  return FALSE;
}

/* json-glib recurses, and spends over a hundred bytes on each value. */
static gboolean
check_limits (const char *text, GError **error)
{
  guint depth = 0;
  guint n_values = 0;
  gboolean in_string = FALSE;

  if (text[strspn (text, WHITESPACE)] != '{')
    return fail_garbled (error);
  for (const char *next = text; *next != '\0'; next++)
    {
      if (*next == '"')
        in_string = !in_string;
      else if (in_string)
        next += *next == '\\' && next[1] != '\0';
      else if (*next == '\'' || *next == '/')
        break; /* json-glib's own strings and comments, which could hide brackets */
      else if (*next == '[' || *next == '{')
        depth++, n_values++;
      else if ((*next == ']' || *next == '}') && --depth == 0)
        /* json-glib would read on into a second value, and leak the first. */
        return next[1 + strspn (next + 1, WHITESPACE)] == '\0' || fail_garbled (error);
      else if (*next == ',')
        n_values++;

      if (depth > TSR_MAX_NESTING || n_values > TSR_JSON_MAX_VALUES)
        return fail_too_large (depth > TSR_MAX_NESTING, error);
    }
  return fail_garbled (error);
}

JsonObject *
tsr_json_parse_object (const char *text, GError **error)
{
  g_autoptr (JsonNode) root = NULL;

  if (!check_limits (text, error))
    return NULL;
  root = json_from_string (text, NULL);
  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);
  fail_garbled (error);
  return NULL;
}

char *
tsr_json_to_string (JsonBuilder *builder, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);

  return json_to_string (root, pretty);
}

gboolean
tsr_json_fail (const char *name, GError **error)
{
  /* Translators: %s is the English name of a field in the file. */
  g_set_error (error, TSR_ERROR, TSR_ERROR_DAMAGED,
               _ ("The document is damaged: “%s” is missing or wrong."), name);
  return FALSE;
}

/* Leaves @node NULL when the member is missing or null. */
static gboolean
find_member (JsonObject *object, const char *name, GType type, JsonNode **node, GError **error)
{
  *node = json_object_get_member (object, name);
  if (*node != NULL && JSON_NODE_HOLDS_NULL (*node))
    *node = NULL;
  return *node == NULL || json_node_get_value_type (*node) == type || tsr_json_fail (name, error);
}

gboolean
tsr_json_get_string (JsonObject *object, const char *name, const char **value, GError **error)
{
  JsonNode *node;

  if (!find_member (object, name, G_TYPE_STRING, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;
  /* An escape can stand for half a character. */
  if (!g_utf8_validate (json_node_get_string (node), -1, NULL))
    return tsr_json_fail (name, error);
  *value = json_node_get_string (node);
  return TRUE;
}

gboolean
tsr_json_get_uint (JsonObject *object, const char *name, guint max, guint *value, GError **error)
{
  JsonNode *node;

  if (!find_member (object, name, G_TYPE_INT64, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;
  if (json_node_get_int (node) < 0 || json_node_get_int (node) > max)
    return tsr_json_fail (name, error);
  *value = (guint) json_node_get_int (node);
  return TRUE;
}

gboolean
tsr_json_get_count (JsonObject *object, const char *name, guint max, guint *value, GError **error)
{
  return tsr_json_get_uint (object, name, max, value, error) &&
         (*value > 0 || tsr_json_fail (name, error));
}

gboolean
tsr_json_get_choice (
    JsonObject *object, const char *name, const char *const *choices, guint *value, GError **error)
{
  const char *text = NULL;

  if (!tsr_json_get_string (object, name, &text, error))
    return FALSE;
  if (text == NULL)
    return TRUE;
  for (*value = 0; choices[*value] != NULL; (*value)++)
    if (g_str_equal (choices[*value], text))
      return TRUE;
  return tsr_json_fail (name, error);
}

gboolean
tsr_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error)
{
  JsonNode *node;

  if (!find_member (object, name, G_TYPE_BOOLEAN, &node, error))
    return FALSE;
  if (node != NULL)
    *value = json_node_get_boolean (node);
  return TRUE;
}

gboolean
tsr_json_get_array (JsonObject *object, const char *name, JsonArray **value, GError **error)
{
  JsonNode *node;

  if (!find_member (object, name, JSON_TYPE_ARRAY, &node, error))
    return FALSE;
  if (node != NULL)
    *value = json_node_get_array (node);
  return TRUE;
}

gboolean
tsr_json_get_object (JsonObject *object, const char *name, JsonObject **value, GError **error)
{
  JsonNode *node;

  if (!find_member (object, name, JSON_TYPE_OBJECT, &node, error))
    return FALSE;
  if (node != NULL)
    *value = json_node_get_object (node);
  return TRUE;
}

void
tsr_json_add_string (JsonBuilder *builder, const char *name, const char *value)
{
  json_builder_set_member_name (builder, name);
  if (value != NULL)
    json_builder_add_string_value (builder, value);
  else
    json_builder_add_null_value (builder);
}

void
tsr_json_add_int (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_set_member_name (builder, name);
  json_builder_add_int_value (builder, value);
}

void
tsr_json_add_double (JsonBuilder *builder, const char *name, double value)
{
  json_builder_set_member_name (builder, name);
  json_builder_add_double_value (builder, value);
}

void
tsr_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_set_member_name (builder, name);
  json_builder_add_boolean_value (builder, value);
}

char *
tsr_json_escape_lookalikes (const char *json)
{
  GString *escaped = g_string_new (NULL);

  for (const char *next = json; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);

      if (character == '`' || tsr_text_fold_char (character) != character)
        {
          g_autofree gunichar2 *units = g_ucs4_to_utf16 (&character, 1, NULL, NULL, NULL);

          for (guint i = 0; units[i] != 0; i++)
            g_string_append_printf (escaped, "\\u%04x", units[i]);
        }
      else
        g_string_append_unichar (escaped, character);
    }
  return g_string_free (escaped, FALSE);
}

void
tsr_json_add_bytes (JsonBuilder *builder, const char *name, gconstpointer data, gsize size)
{
  g_autofree char *text = g_base64_encode (data, size);

  tsr_json_add_string (builder, name, text);
}

gboolean
tsr_json_get_bytes (JsonObject *object, const char *name, GBytes **value, GError **error)
{
  const char *text = NULL;
  guchar *data;
  gsize size;

  if (!tsr_json_get_string (object, name, &text, error))
    return FALSE;
  if (text == NULL)
    return TRUE;
  data = g_base64_decode (text, &size);
  *value = g_bytes_new_take (data, size);
  return TRUE;
}

gboolean
tsr_json_load_each (JsonObject *object,
                    const char *name,
                    guint max,
                    TsrJsonLoadFunc load,
                    gpointer user_data,
                    GError **error)
{
  JsonArray *array = NULL;

  if (!tsr_json_get_array (object, name, &array, error))
    return FALSE;
  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      JsonNode *node = json_array_get_element (array, i);

      if (i == max || !JSON_NODE_HOLDS_OBJECT (node))
        return tsr_json_fail (name, error);
      if (!load (json_node_get_object (node), user_data, error))
        return FALSE;
    }
  return TRUE;
}
