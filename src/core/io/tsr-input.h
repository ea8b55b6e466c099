/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-history.h"

G_BEGIN_DECLS

/* What a paste, a file or standard input turned out to be: a document, a state or items. */
typedef struct
{
  TsrHistory *document;
  TsrState *state;
  char *note;  /* a translated sentence on what was set aside to read the state, or NULL */
  GStrv items; /* a title for each of several puzzles; the option "item" picks one, from 1 */
} TsrInput;

typedef struct
{
  const TsrPuzzle *const *puzzles; /* all that a document may be for; NULL-terminated */
  const TsrPuzzle *puzzle;         /* what plain text is read as */
  const TsrOptions *options;       /* these two are for its parse(), and can be NULL */
  const TsrState *previous;
  const char *file_name; /* NULL for a paste; a .tessera file has to be a document */
} TsrInputContext;

gboolean
tsr_input_read (TsrInput *self, GBytes *bytes, const TsrInputContext *context, GError **error);
void tsr_input_clear (TsrInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsrInput, tsr_input_clear)

G_END_DECLS
