/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The settings of the game being played: its stages, its prizes, and where its balls come from. */
#define BINGO_TYPE_ROUND_MODEL (bingo_round_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoRoundModel, bingo_round_model, BINGO, ROUND_MODEL, TsrModel)

G_END_DECLS
