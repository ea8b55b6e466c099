/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-saved-games.h"
#include "core/jobs/tsr-runner.h"
#include "tsr-history.h"

G_BEGIN_DECLS

/* One piece of work: its identity, its history, its file, and the jobs on its current state.
 *
 * Signals: "changed" when the state changes, after every runner has been cleared and the puzzle's
 * follow_edit() operation has started; "amended" when something else that its draft keeps changes;
 * "answered" when a runner changes at other times, or it is shown or hidden. */
#define TSR_TYPE_DOCUMENT (tsr_document_get_type ())
G_DECLARE_FINAL_TYPE (TsrDocument, tsr_document, TSR, DOCUMENT, GObject)

/* Takes @history. Its current state counts as saved unless it @is_unsaved. Any other is
 * taken for a whole puzzle, which may be unrelated to it. */
TsrDocument *tsr_document_new (TsrHistory *history, gboolean is_unsaved);
/* Takes @history, and makes the document again that tsr_document_describe() gave @members for. */
TsrDocument *tsr_document_restore (const char *id, TsrHistory *history, JsonObject *members);
JsonObject *tsr_document_describe (TsrDocument *self);

/* A UUID. */
const char *tsr_document_get_id (TsrDocument *self);
const TsrPuzzle *tsr_document_get_puzzle (TsrDocument *self);
const TsrState *tsr_document_get_state (TsrDocument *self);
const TsrHistory *tsr_document_get_history (TsrDocument *self);

/* Makes @state current, as one step of undo. These five take the caller's reference. */
void tsr_document_edit (TsrDocument *self, TsrState *state);
/* The same, but edits in a row with one static @gesture make one step, as a slider's do. */
void tsr_document_edit_merging (TsrDocument *self, TsrState *state, const char *gesture);
/* The same, but it joins the last step, as the computer's reply joins the player's move. */
void tsr_document_follow_up (TsrDocument *self, TsrState *state);
/* Swaps the current state for one that differs in no way that a job cares about, such as a clock.
 * The draft keeps it, but it adds no step of undo, stops no job and is no unsaved work. */
void tsr_document_amend (TsrDocument *self, TsrState *state);
/* The same for a view that the jobs do care about, such as an earlier move: they start afresh. */
void tsr_document_set_view (TsrDocument *self, TsrState *state);
/* Whether it is free for another puzzle: it has no file, no edit and no typed text. */
gboolean tsr_document_is_reusable (TsrDocument *self);
/* Goes on with another puzzle as a step of undo, if it is reusable and keeps any unsaved mark. */
gboolean tsr_document_try_reuse (TsrDocument *self, const TsrState *state, gboolean is_unsaved);
/* Keeps it from being reused or counting as blank, as an edit would. */
void tsr_document_reserve (TsrDocument *self);

/* Moves through the history: -1 is undo, 1 is redo. The mode and keep_view() stay. */
void tsr_document_travel (TsrDocument *self, int steps);
guint tsr_document_get_mode (TsrDocument *self);
void tsr_document_set_mode (TsrDocument *self, guint mode);

/* The runner of the main answer. */
TsrRunner *tsr_document_get_runner (TsrDocument *self);
/* One more runner that every edit clears and Escape stops. The document owns it. */
TsrRunner *tsr_document_add_runner (TsrDocument *self);
void tsr_document_stop (TsrDocument *self);
/* Starts the follow_edit() operation afresh. */
void tsr_document_refresh (TsrDocument *self);
/* follow_edit() runs only for the document that is showing. */
gboolean tsr_document_is_showing (TsrDocument *self);
void tsr_document_set_showing (TsrDocument *self, gboolean showing);

/* Text for it that could not be read, or NULL. It is unsaved work until the next step, though only
 * the draft keeps it. Unless it @is_typed, another paste can take its place. */
const char *tsr_document_get_refused_text (TsrDocument *self);
void tsr_document_set_refused_text (TsrDocument *self, const char *text, gboolean is_typed);

/* Those of its puzzle. Outside a session they are its own, and do not last. */
TsrSavedGames *tsr_document_get_saved_games (TsrDocument *self);
void tsr_document_set_saved_games (TsrDocument *self, TsrSavedGames *games);
/* Its state is among them, and so is no unsaved work, unless the document has a file. A game that
 * @is_done can then make way for the next. */
void tsr_document_mark_kept (TsrDocument *self, gboolean is_done);

gboolean tsr_document_is_modified (TsrDocument *self);
/* Whether it is as it came: no file, no unsaved state and nothing to undo or redo. */
gboolean tsr_document_is_blank (TsrDocument *self);
GFile *tsr_document_get_file (TsrDocument *self);
const char *tsr_document_get_etag (TsrDocument *self);
/* What the file must have to be saved over with no question. None has it while undo can lead to a
 * state that came with the file, and may be other work. */
const char *tsr_document_get_etag_to_replace (TsrDocument *self);
/* Ends the last gesture, and returns the revision to be saved. Until the save ends, the document
 * stays with its current puzzle. */
guint tsr_document_begin_save (TsrDocument *self);
/* If the file @is_written, forgets the other puzzles in its history, so that undo cannot bring one
 * of them into the file. */
void tsr_document_end_save (TsrDocument *self, gboolean is_written);
/* Notes that @file, as of @etag, holds that @revision of the history. NULL and 0 untie it. */
void tsr_document_set_file (TsrDocument *self, GFile *file, const char *etag, guint revision);

G_END_DECLS
