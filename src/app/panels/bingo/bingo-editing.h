/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"
#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* What the panels of all modes do alike. */

const BingoState *bingo_get_state (gpointer panel);
/* A copy of the state, to change and then pass to bingo_commit(), which takes it. */
BingoState *bingo_begin_edit (gpointer panel);
void bingo_commit (gpointer panel, BingoState *state);
void bingo_commit_merging (gpointer panel, BingoState *state, const char *gesture);

/* Replaces the calls with all 75 balls in a random order. */
void bingo_shuffle_calls (gpointer panel);
guint bingo_new_seed (void);

/* The result of @operation to show. While the next is on its way that is the one already on
 * @board, so that the picture does not blink at each edit. */
const TsrResult *
bingo_find_result (TsrRunner *runner, TsrBoard *board, const TsrOperation *operation);

/* Shows @error under @entry, or nothing if it is NULL. */
void bingo_show_entry_error (GtkEntry *entry, GtkLabel *label, const GError *error);
/* Goes on typing in @entry, from a @character that was typed somewhere else. */
void bingo_redirect_typing (GtkEntry *entry, gunichar character);

G_END_DECLS
