/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The kind of bingo and the pattern. In Game, that is the pattern of the stage being played. */
#define BINGO_TYPE_PATTERN_MODEL (bingo_pattern_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoPatternModel, bingo_pattern_model, BINGO, PATTERN_MODEL, TsrModel)

G_END_DECLS
