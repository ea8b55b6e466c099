/* SPDX-License-Identifier: MIT */

#include "tsr-puzzle.h"

#include "core/io/reader/tsr-items.h"
#include "core/io/tsr-text.h"

gpointer
tsr_state_new (const TsrPuzzle *puzzle, gsize size)
{
  TsrState *self = g_atomic_rc_box_alloc0 (size);

  self->puzzle = puzzle;
  self->weight = size;
  return self;
}

TsrState *
tsr_state_ref (const TsrState *self)
{
  return g_atomic_rc_box_acquire ((TsrState *) self);
}

void
tsr_state_unref (TsrState *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) self->puzzle->clear);
}

gboolean
tsr_state_is_beyond_text (const TsrState *self)
{
  return self->puzzle->is_beyond_text != NULL && self->puzzle->is_beyond_text (self);
}

TsrState *
tsr_puzzle_read (const TsrPuzzle *self,
                 const char *bytes,
                 gssize length,
                 const TsrOptions *options,
                 const TsrState *previous,
                 GError **error)
{
  char *text = tsr_text_decode (bytes, length < 0 ? strlen (bytes) : (gsize) length, error);
  g_auto (TsrSource) source = { 0 };
  g_auto (TsrReader) reader = { 0 };

  if (text == NULL)
    return NULL;
  tsr_source_init (&source, text, self->notation->has_prose);
  tsr_reader_init (&reader, self->notation, source.text);
  reader.source = &source;
  reader.options = options;
  reader.previous = previous;
  return tsr_reader_read (&reader, self, error);
}

TsrState *
tsr_puzzle_load_example (const TsrPuzzle *self, guint index)
{
  g_autoptr (GError) error = NULL;
  TsrState *state = tsr_puzzle_read (self, self->examples[index].text, -1, NULL, NULL, &error);

  g_assert_no_error (error);
  return state;
}
