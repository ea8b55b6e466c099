/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* The moves of the game, the ways to step through them, and whose turn it is. */
#define MILLS_TYPE_GAME_MODEL (mills_game_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsGameModel, mills_game_model, MILLS, GAME_MODEL, TsrModel)

G_END_DECLS
