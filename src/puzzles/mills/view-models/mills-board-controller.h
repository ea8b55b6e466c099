/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* Shows the board, and turns what is done to it into edits or moves, as the mode asks. */
#define MILLS_TYPE_BOARD_CONTROLLER (mills_board_controller_get_type ())
G_DECLARE_FINAL_TYPE (
    MillsBoardController, mills_board_controller, MILLS, BOARD_CONTROLLER, TsrModel)

G_END_DECLS
