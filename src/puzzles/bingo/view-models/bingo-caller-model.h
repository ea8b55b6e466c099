/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The rules of calling a game: the next ball, taking back, the timer and claims. It is active in
 * every mode, because the players' screen goes on while the main window shows something else. */
#define BINGO_TYPE_CALLER_MODEL (bingo_caller_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoCallerModel, bingo_caller_model, BINGO, CALLER_MODEL, TsrModel)

/* A @view is a part that shows the game on a board, and has an entry for claims and balls. It is
 * updated after the caller. */

/* @growth is the overlay of bingo_game_figure. Returns whether a new ball has come. */
gboolean bingo_caller_model_show (gpointer view, const double *growth);
gboolean bingo_caller_model_handle (TsrModel *view, const TsrEvent *event);
/* Its text is a ball to call, the number of a card in the set, or the numbers of any card. Once
 * that is done the entry is empty, and the keys go to the board again. */
void bingo_caller_model_enter (gpointer view);
/* For when the text is set. Space in the empty entry is the next ball, as on the board. */
void bingo_caller_model_watch_text (gpointer view);

G_END_DECLS
