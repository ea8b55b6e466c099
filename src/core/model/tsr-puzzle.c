/* SPDX-License-Identifier: MIT */

#include "tsr-puzzle.h"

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

TsrState *
tsr_puzzle_read (const TsrPuzzle *self,
                 const char *bytes,
                 gssize length,
                 const TsrOptions *options,
                 const TsrState *previous,
                 GError **error)
{
  g_autofree char *text =
      tsr_text_clean (bytes, length < 0 ? strlen (bytes) : (gsize) length, error);

  if (text == NULL || !tsr_text_check_nesting (text, error))
    return NULL;
  return self->parse (text, options, previous, error);
}

TsrState *
tsr_puzzle_load_example (const TsrPuzzle *self, guint index)
{
  g_autoptr (GError) error = NULL;
  TsrState *state = tsr_puzzle_read (self, self->examples[index].text, -1, NULL, NULL, &error);

  g_assert_no_error (error);
  return state;
}
