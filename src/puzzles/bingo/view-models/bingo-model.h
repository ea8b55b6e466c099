/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The root of the Bingo tab, with what its parts do alike. Its signal "focus-entry" has the name of
 * a part as its detail. */
#define BINGO_TYPE_MODEL (bingo_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoModel, bingo_model, BINGO, MODEL, TsrModel)

/* In all of these, @self is any of the parts. */

const BingoState *bingo_model_get_state (gpointer self);
/* To change, and then pass to tsr_model_edit(). */
BingoState *bingo_model_copy_state (gpointer self);
/* The main runner's result of @operation, to show but never to export: while the next is on its way
 * it is the one already on the board, so that the picture does not blink at each edit. */
const TsrResult *bingo_model_find_result (gpointer self, const TsrOperation *operation);
guint bingo_model_get_clamped (gpointer self, const char *name, guint lowest, guint highest);
guint bingo_model_draw_seed (void);

/* A part with an entry has the properties "text" and "problem", and the action "enter". */

/* Applies clean @text to @state. FALSE with no error means that nothing changes. */
typedef gboolean (*BingoReadFunc) (BingoState *state, const char *text, GError **error);

/* Edits the document by the text, or puts the problem with it and returns FALSE. */
gboolean bingo_model_read_typed (gpointer self, BingoReadFunc read);
/* Whether it is a digit, or the letter of a column. */
gboolean bingo_model_starts_ball (gpointer self, gunichar character);
/* Goes on typing in the entry, from a @character that was typed on the board. */
void bingo_model_begin_typing (gpointer self, gunichar character);
/* Text that was refused waits for Enter, since an undo that makes room for it must not add it. */
void bingo_model_commit_typed (TsrModel *self);
void bingo_model_forget_problem (gpointer self);

G_END_DECLS
