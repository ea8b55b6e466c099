/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-runner.h"
#include "core/model/tsr-history.h"

G_BEGIN_DECLS

/* One tab's work: its history, its file, and the jobs on its current state.
 *
 * Signals: "changed" when the state changes, after every runner has been cleared and the puzzle's
 * follow_edit() operation has started; "answered" when the main runner changes at other times;
 * "amended" when something else that is saved changes. */
#define TSR_TYPE_DOCUMENT (tsr_document_get_type ())
G_DECLARE_FINAL_TYPE (TsrDocument, tsr_document, TSR, DOCUMENT, GObject)

/* Takes @history. */
TsrDocument *tsr_document_new (TsrHistory *history);

const TsrPuzzle *tsr_document_get_puzzle (TsrDocument *self);
const TsrState *tsr_document_get_state (TsrDocument *self);
const TsrHistory *tsr_document_get_history (TsrDocument *self);

/* Makes @state current, as one step of undo. These four take the caller's reference. */
void tsr_document_edit (TsrDocument *self, TsrState *state);
/* The same, but edits in a row with one @gesture (a static string) make one step, as a slider's do.
 */
void tsr_document_edit_merging (TsrDocument *self, TsrState *state, const char *gesture);
/* The same, but it joins the last step, as the computer's reply joins the player's move. */
void tsr_document_follow_up (TsrDocument *self, TsrState *state);
/* Swaps the current state for one that differs in no way that a job cares about, such as a clock.
 * It is saved, but adds no step of undo and stops no job. */
void tsr_document_amend (TsrDocument *self, TsrState *state);

/* Moves through the history: -1 is undo, 1 is redo. */
void tsr_document_travel (TsrDocument *self, int steps);
/* Goes on with the states of @history, as when a file is opened; undo leads back to the old ones.
 */
void tsr_document_adopt (TsrDocument *self, const TsrHistory *history);

/* The runner of the tab's main answer. */
TsrRunner *tsr_document_get_runner (TsrDocument *self);
/* One more runner that every edit clears and Escape stops. The document owns it. */
TsrRunner *tsr_document_add_runner (TsrDocument *self);
/* Returns whether any job was running. */
gboolean tsr_document_stop (TsrDocument *self);
/* Starts the follow_edit() operation afresh. */
void tsr_document_refresh (TsrDocument *self);
/* follow_edit() runs only for the tab that is showing. */
void tsr_document_set_active (TsrDocument *self, gboolean active);

GFile *tsr_document_get_file (TsrDocument *self);
void tsr_document_set_file (TsrDocument *self, GFile *file);

G_END_DECLS
