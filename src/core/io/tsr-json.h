/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define TSR_JSON_MAX_VALUES 500000

/* Parses a JSON object, within limits on nesting and on the number of values. */
JsonObject *tsr_json_parse_object (const char *text, GError **error);
char *tsr_json_to_string (JsonBuilder *builder, gboolean pretty);

/* Getters for untrusted objects. @value holds the default, which a missing or null member leaves
 * alone; a member of the wrong type or out of range is TSR_ERROR_DAMAGED. */
gboolean
tsr_json_get_string (JsonObject *object, const char *name, const char **value, GError **error);
gboolean
tsr_json_get_uint (JsonObject *object, const char *name, guint max, guint *value, GError **error);
/* From 1 to @max. */
gboolean
tsr_json_get_count (JsonObject *object, const char *name, guint max, guint *value, GError **error);
/* The index of a string among the NULL-terminated @choices. */
gboolean tsr_json_get_choice (
    JsonObject *object, const char *name, const char *const *choices, guint *value, GError **error);
gboolean
tsr_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error);
gboolean
tsr_json_get_array (JsonObject *object, const char *name, JsonArray **value, GError **error);
gboolean
tsr_json_get_object (JsonObject *object, const char *name, JsonObject **value, GError **error);
/* Sets TSR_ERROR_DAMAGED for the member @name and returns FALSE. */
gboolean tsr_json_fail (const char *name, GError **error);

/* A NULL @value is written as null. */
void tsr_json_add_string (JsonBuilder *builder, const char *name, const char *value);
void tsr_json_add_int (JsonBuilder *builder, const char *name, gint64 value);
void tsr_json_add_double (JsonBuilder *builder, const char *name, double value);
void tsr_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value);

/* Escapes the characters that the reader would fold, so that the strings of @json read back whole.
 */
char *tsr_json_escape_lookalikes (const char *json);

/* Binary data, as a string in Base64. */
void tsr_json_add_bytes (JsonBuilder *builder, const char *name, gconstpointer data, gsize size);
gboolean tsr_json_get_bytes (JsonObject *object, const char *name, GBytes **value, GError **error);

typedef gboolean (*TsrJsonLoadFunc) (JsonObject *object, gpointer user_data, GError **error);

/* Loads each object in the array @name, which can be missing, and holds @max at most. */
gboolean tsr_json_load_each (JsonObject *object,
                             const char *name,
                             guint max,
                             TsrJsonLoadFunc load,
                             gpointer user_data,
                             GError **error);

G_END_DECLS
