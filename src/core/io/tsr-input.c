/* SPDX-License-Identifier: MIT */

#include "tsr-input.h"

#include "tsr-store.h"
#include "tsr-text.h"

#define MAX_WRAPPER_MEMBERS 2

/* A bare puzzle is exported to JSON as {"puzzle": …, "text": …}. */
static char *
unwrap_export (const char *text, const TsrPuzzle *puzzle)
{
  g_autoptr (JsonObject) object = NULL;
  const char *id = NULL;
  const char *inner = NULL;

  if (strstr (text, "\"text\"") == NULL || (object = tsr_json_parse_object (text, NULL)) == NULL)
    return NULL;
  tsr_json_get_string (object, "puzzle", &id, NULL);
  tsr_json_get_string (object, "text", &inner, NULL);
  return g_strcmp0 (id, puzzle->id) == 0 && json_object_get_size (object) == MAX_WRAPPER_MEMBERS
             ? g_strdup (inner)
             : NULL;
}

gboolean
tsr_input_read (TsrInput *self, GBytes *bytes, const TsrInputContext *context, GError **error)
{
  g_autofree char *text =
      tsr_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  g_autofree char *inner = NULL;

  if (text == NULL)
    return FALSE;
  if (tsr_store_recognize (text) ||
      (context->file_name != NULL && g_str_has_suffix (context->file_name, ".tessera")))
    {
      self->document = tsr_store_parse (text, context->puzzles, NULL, error);
      return self->document != NULL;
    }

  inner = unwrap_export (text, context->puzzle);
  self->state = tsr_puzzle_read (context->puzzle, inner != NULL ? inner : text, -1,
                                 context->options, context->previous, error);
  return self->state != NULL;
}

void
tsr_input_clear (TsrInput *self)
{
  g_clear_pointer (&self->document, tsr_history_free);
  g_clear_pointer (&self->state, tsr_state_unref);
}
