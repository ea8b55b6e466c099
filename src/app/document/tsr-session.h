/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-document.h"

G_BEGIN_DECLS

/* The documents of all tabs, kept in the user's state folder shortly after each change.
 * Its "warning" property says what could not be restored or kept, or is NULL. */
#define TSR_TYPE_SESSION (tsr_session_get_type ())
G_DECLARE_FINAL_TYPE (TsrSession, tsr_session, TSR, SESSION, GObject)

/* A tab with nothing to restore opens on its first example, so this cannot fail. */
void tsr_session_restore_async (GAsyncReadyCallback callback, gpointer user_data);
TsrSession *tsr_session_restore_finish (GAsyncResult *result);

TsrDocument *tsr_session_get_document (TsrSession *self, const TsrPuzzle *puzzle);
/* Writes what has changed, and waits for it. */
void tsr_session_flush (TsrSession *self);

G_END_DECLS
