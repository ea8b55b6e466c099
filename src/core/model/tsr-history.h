/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-puzzle.h"

G_BEGIN_DECLS

#define TSR_HISTORY_MAX_STATES 500
#define TSR_HISTORY_MAX_WEIGHT ((gsize) 12 << 20)

/* The states of one document, oldest first, and which is current. The oldest go when it is full. */
typedef struct _TsrHistory TsrHistory;

/* Every state that is passed in gains a reference. */
TsrHistory *tsr_history_new (const TsrState *first);
TsrHistory *tsr_history_copy (const TsrHistory *self);
void tsr_history_free (TsrHistory *self);

guint tsr_history_get_length (const TsrHistory *self);
guint tsr_history_get_position (const TsrHistory *self);
const TsrState *tsr_history_get (const TsrHistory *self, guint position);
const TsrState *tsr_history_get_current (const TsrHistory *self);
/* Names the current step, whatever state is swapped into it. No other step has it, and none has 0.
 */
guint tsr_history_get_revision (const TsrHistory *self);
/* Whether @state could be added without forgetting any other. */
gboolean tsr_history_has_room (const TsrHistory *self, const TsrState *state);

/* Adds @state after the current one, in place of all that could be redone. */
void tsr_history_push (TsrHistory *self, const TsrState *state);
/* Adds @state at the end and forgets nothing, for rebuilding a stored history. */
void tsr_history_append (TsrHistory *self, const TsrState *state);
void tsr_history_replace_current (TsrHistory *self, const TsrState *state);
/* Forgets the steps before @first and after @last. */
void tsr_history_keep (TsrHistory *self, guint first, guint last);
void tsr_history_seek (TsrHistory *self, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrHistory, tsr_history_free)

G_END_DECLS
