/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/board/tsr-board.h"
#include "app/document/tsr-document.h"

G_BEGIN_DECLS

/* Runs the document's game, for the panel and the full-screen window alike. Its actions are
 * "next", "take-back", "restart", "dismiss-claim" and the switch "timer". */
#define BINGO_TYPE_CALLER (bingo_caller_get_type ())
G_DECLARE_FINAL_TYPE (BingoCaller, bingo_caller, BINGO, CALLER, GSimpleActionGroup)

BingoCaller *bingo_caller_new (TsrDocument *document);

TsrDocument *bingo_caller_get_document (BingoCaller *self);
/* The runner that rules on the claim. */
TsrRunner *bingo_caller_get_runner (BingoCaller *self);
void bingo_caller_stop_timer (BingoCaller *self);

/* @text is the number of a card in the set, or the 24 numbers of any card. */
gboolean bingo_caller_check_claim (BingoCaller *self, const char *text, GError **error);

/* Lets clicks and keys on @board call the balls, while it shows the game. */
void bingo_caller_connect_board (BingoCaller *self, TsrBoard *board);
/* @growth is the overlay of bingo_game_figure. Returns whether a new ball has come. */
gboolean bingo_caller_show (BingoCaller *self, TsrBoard *board, const double *growth);

G_END_DECLS
