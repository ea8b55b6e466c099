/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The rules of calling a game: the next ball, taking back, the timer and claims. It is active in
 * every mode, because the players' screen goes on while the main window shows something else. */
#define BINGO_TYPE_CALLER_MODEL (bingo_caller_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoCallerModel, bingo_caller_model, BINGO, CALLER_MODEL, TsrModel)

/* A @view is a part that shows the game on a board, and has an entry for claims. It is updated
 * after the caller. */

/* @growth is the overlay of bingo_game_figure. Returns whether a new ball has come. */
gboolean bingo_caller_model_show (gpointer view, const double *growth);
gboolean bingo_caller_model_handle (TsrModel *view, const TsrEvent *event);
/* Its text is the number of a card in the set, or the 24 numbers of any card. FALSE if refused. */
gboolean bingo_caller_model_check_claim (gpointer view);

G_END_DECLS
