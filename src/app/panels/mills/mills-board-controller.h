/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"
#include "puzzles/mills/operations/mills-operations.h"

G_BEGIN_DECLS

/* Shows @panel's state and @result, which can be NULL, on its board, animating a move that has
 * just been made. From then on the board's events become edits or moves, as the state asks. */
void mills_board_controller_show (TsrPanel *panel, const TsrResult *result);
/* Says under the board what the side to move has to do, or who has won. */
void mills_board_controller_show_turn (TsrPanel *panel);

/* Makes @move, if it is legal. */
void mills_board_controller_play (TsrPanel *panel, MillsMove move);
/* Shows the position after @ply plies. */
void mills_board_controller_seek (TsrPanel *panel, guint ply);
/* Replaces the game with @position, unless that is the position shown. */
void mills_board_controller_set_up (TsrPanel *panel, const MillsPosition *position);

G_END_DECLS
