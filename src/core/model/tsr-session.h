/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-autosave.h"

G_BEGIN_DECLS

/* The open documents, at least one for each puzzle, and the rules by which they come and go.
 *
 * Signals, each with a document: "added", "selected" and "removed". */
#define TSR_TYPE_SESSION (tsr_session_get_type ())
G_DECLARE_FINAL_TYPE (TsrSession, tsr_session, TSR, SESSION, GObject)

/* @puzzles is NULL-terminated and static. One with no draft opens on its first example. */
void tsr_session_restore_async (const TsrPuzzle *const *puzzles,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
TsrSession *tsr_session_restore_finish (GAsyncResult *result);
TsrAutosave *tsr_session_get_autosave (TsrSession *self);

/* Those of @puzzle in order, or all of them for NULL. */
GPtrArray *tsr_session_list (TsrSession *self, const TsrPuzzle *puzzle);
TsrDocument *tsr_session_get_selected (TsrSession *self, const TsrPuzzle *puzzle);
void tsr_session_select (TsrSession *self, TsrDocument *document);
void tsr_session_move (TsrSession *self, TsrDocument *document, guint place);
/* That of its file, or else a translated one that no other document of the puzzle has. */
char *tsr_session_dup_name (TsrSession *self, TsrDocument *document);
/* Whether it is the example that a new document starts with, untouched. */
gboolean tsr_session_can_replace (TsrSession *self, TsrDocument *document);

/* Each of these four selects a document and returns it. */

TsrDocument *tsr_session_add_example (TsrSession *self, const TsrPuzzle *puzzle);
/* For a whole puzzle from a paste, an example or a generator. It joins the selected document only
 * if that has no file and no edit, and hides no unsaved work. One with a name of its own is never
 * open twice. */
TsrDocument *tsr_session_open_state (TsrSession *self, const TsrState *state, gboolean is_unsaved);
/* A document of its own with no file, in the place of an untouched example. @history is copied. */
TsrDocument *
tsr_session_open_history (TsrSession *self, const TsrHistory *history, gboolean is_unsaved);
/* The same for what was read from @file as of @etag, unless just that is open already. */
TsrDocument *
tsr_session_open_file (TsrSession *self, const TsrHistory *history, GFile *file, const char *etag);

/* Drops it and its draft, saved or not. */
void tsr_session_close (TsrSession *self, TsrDocument *document);

/* Saves its current state. Unless @replace_changes is set, @file has to be its own, and is
 * G_IO_ERROR_WRONG_ETAG if it has changed on disk or may hold other work. Saves run one after
 * another. */
void tsr_session_save_async (TsrSession *self,
                             TsrDocument *document,
                             GFile *file,
                             gboolean replace_changes,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean tsr_session_save_finish (TsrSession *self, GAsyncResult *result, GError **error);

G_END_DECLS
