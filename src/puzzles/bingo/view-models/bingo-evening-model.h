/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The cards in play and the list of games, with their lengths and winners. */
#define BINGO_TYPE_EVENING_MODEL (bingo_evening_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoEveningModel, bingo_evening_model, BINGO, EVENING_MODEL, TsrModel)

G_END_DECLS
