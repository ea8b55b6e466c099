/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The players' view of the game, on a board of its own. A claim that is typed there waits for
 * Enter: a save in the main window must not show them card 1 on the way to card 12. */
#define BINGO_TYPE_SCREEN_MODEL (bingo_screen_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoScreenModel, bingo_screen_model, BINGO, SCREEN_MODEL, TsrModel)

G_END_DECLS
