/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-document.h"

G_BEGIN_DECLS

#define TSR_AUTOSAVE_DELAY_MS 300

/* Keeps a draft of each document in the user's state folder, shortly after every change, and
 * likewise the saved games of each puzzle. It emits "warned" when tsr_autosave_dup_warning() has
 * something else to say. */
#define TSR_TYPE_AUTOSAVE (tsr_autosave_get_type ())
G_DECLARE_FINAL_TYPE (TsrAutosave, tsr_autosave, TSR, AUTOSAVE, GObject)

/* Where a document stands among those of its puzzle. */
typedef struct
{
  guint place;
  guint number; /* tells apart those with no file, from 1 */
  gboolean selected;
  gboolean is_example; /* it was opened with no content asked for */
} TsrSeat;

typedef void (*TsrRestoredFunc) (TsrDocument *document, const TsrSeat *seat, gpointer user_data);

/* Takes charge of the folder, and passes on the document of each draft in it. It blocks. */
TsrAutosave *
tsr_autosave_new (const TsrPuzzle *const *puzzles, TsrRestoredFunc restored, gpointer user_data);

/* Starts to keep @document and gives it its puzzle's saved games, or notes its new seat. */
void tsr_autosave_keep (TsrAutosave *self, TsrDocument *document, const TsrSeat *seat);
/* Deletes its draft. */
void tsr_autosave_discard (TsrAutosave *self, TsrDocument *document);

/* Whether a change is still on its way to the disk. */
gboolean tsr_autosave_is_busy (TsrAutosave *self);
/* Writes what has changed, and waits for it. Returns whether the drafts now hold everything. */
gboolean tsr_autosave_flush (TsrAutosave *self);
/* What could not be restored or kept, or NULL. */
char *tsr_autosave_dup_warning (TsrAutosave *self);

G_END_DECLS
