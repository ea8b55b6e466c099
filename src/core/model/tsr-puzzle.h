/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-json.h"
#include "tsr-options.h"
#include "tsr-types.h"

G_BEGIN_DECLS

/* The first member of each puzzle's state. A state holds everything in a tab that undo and save
 * should keep, and never changes once another part of the program has seen it. */
struct _TsrState
{
  const TsrPuzzle *puzzle;
  gsize weight; /* its size in bytes; add what it points to, so that the history can be bounded */
};

typedef struct
{
  const char *title; /* N_(); NULL ends a table */
  const char *text;
} TsrExample;

struct _TsrPuzzle
{
  const char *id;
  const char *icon_name;
  const char *title;          /* N_() */
  const char *summary;        /* N_(): one sentence */
  const char *rules;          /* N_(): plain paragraphs for the in-app help */
  const char *input_help;     /* N_(): a sentence or two on what can be typed or pasted */
  const char *usage;          /* example arguments for --help, one command a line */
  const TsrExample *examples; /* a tab opens on the first */
  const TsrOption *options;
  const TsrOperation *const *operations; /* NULL-terminated; the first is the default */
  const TsrFigure *figure;

  /* Gives a meaning to the tokens of the reader's body. Runs on any thread. */
  const TsrNotation *notation;
  TsrState *(*parse) (TsrReader *reader, GError **error);
  /* Text that parse() reads back with nothing set aside, the same in every language, with no final
   * newline. */
  char *(*serialize) (const TsrState *state);
  /* Optional: the same in the user's words, for the text box. */
  char *(*serialize_translated) (const TsrState *state);
  /* Optional: a few translated words that stand for it in a list, in place of that text. */
  char *(*describe) (const TsrState *state);

  /* Adds the whole state to an open object, and reads it back from an untrusted one. */
  void (*save) (const TsrState *state, JsonBuilder *builder);
  TsrState *(*load) (JsonObject *object, GError **error);

  /* Which part of the tab is showing. It is saved with a state, but is no step of undo. */
  guint (*get_mode) (const TsrState *state);
  TsrState *(*with_mode) (const TsrState *state, guint mode);
  /* The TsrModel that the window's controls are bound to. */
  GType (*get_model_type) (void);

  /* Optional: the translated name of a puzzle that there is only one of, such as a day's, or NULL.
   */
  char *(*dup_name) (const TsrState *state);
  /* Optional: the @state that undo or redo reaches, with the view settings of the one @left. */
  TsrState *(*keep_view) (const TsrState *state, const TsrState *left);
  /* Optional: frees what the state points to. */
  void (*clear) (TsrState *state);
  /* Optional: what the window runs unasked on @state, or NULL for nothing. */
  const TsrOperation *(*follow_edit) (const TsrState *state);
  /* Optional: whether its text leaves out so much that no text may take its place. */
  gboolean (*is_beyond_text) (const TsrState *state);
  /* Optional: @state with an @other that is being opened as a part of it, or NULL if it is none. */
  TsrState *(*take_in) (const TsrState *state, const TsrState *other);
  /* Optional: the first version of the file format that can hold it; 1 by default. */
  guint (*get_format_version) (const TsrState *state);
};

/* A zeroed state of @size bytes. */
gpointer tsr_state_new (const TsrPuzzle *puzzle, gsize size);
TsrState *tsr_state_ref (const TsrState *self);
void tsr_state_unref (TsrState *self);
gboolean tsr_state_is_beyond_text (const TsrState *self);

/* Reads text that holds one puzzle; tsr_input_read() takes any. @length is -1 for a string.
 * @options and @previous supply what the text leaves out, and either can be NULL. */
TsrState *tsr_puzzle_read (const TsrPuzzle *self,
                           const char *bytes,
                           gssize length,
                           const TsrOptions *options,
                           const TsrState *previous,
                           GError **error);
TsrState *tsr_puzzle_load_example (const TsrPuzzle *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrState, tsr_state_unref)

G_END_DECLS
