/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The host's view of the game in the main window, with what the players do not see. */
#define BINGO_TYPE_GAME_MODEL (bingo_game_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoGameModel, bingo_game_model, BINGO, GAME_MODEL, TsrModel)

G_END_DECLS
