/* SPDX-License-Identifier: MIT */

#include "tsr-input.h"

#include "reader/tsr-items.h"
#include "tsr-store.h"
#include "tsr-text.h"

/* Takes @text. */
static gboolean
read_text (TsrInput *self, char *text, const TsrInputContext *context, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_auto (TsrSource) source = { 0 };
  g_auto (TsrReader) reader = { 0 };

  tsr_source_init (&source, text, context->puzzle->notation->has_prose);
  tsr_reader_init (&reader, context->puzzle->notation, source.text);
  reader.source = &source;
  reader.options = context->options;
  reader.previous = context->previous;
  self->state = tsr_reader_read (&reader, context->puzzle, &cause);
  self->items = g_steal_pointer (&reader.items);
  if (self->state != NULL)
    self->note = tsr_reader_dup_note (&reader);
  else if (self->items == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return self->state != NULL || self->items != NULL;
}

gboolean
tsr_input_read (TsrInput *self, GBytes *bytes, const TsrInputContext *context, GError **error)
{
  g_autofree char *text =
      tsr_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);

  if (text == NULL)
    return FALSE;
  if (tsr_store_recognize (text) ||
      (context->file_name != NULL && g_str_has_suffix (context->file_name, ".tessera")))
    {
      self->document = tsr_store_parse (text, context->puzzles, NULL, error);
      return self->document != NULL;
    }

  return read_text (self, g_steal_pointer (&text), context, error);
}

void
tsr_input_clear (TsrInput *self)
{
  g_clear_pointer (&self->document, tsr_history_free);
  g_clear_pointer (&self->state, tsr_state_unref);
  g_clear_pointer (&self->note, g_free);
  g_clear_pointer (&self->items, g_strfreev);
}
