/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The choice of the pattern, which all modes share. */
#define BINGO_TYPE_PATTERN_MODEL (bingo_pattern_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoPatternModel, bingo_pattern_model, BINGO, PATTERN_MODEL, TsrModel)

G_END_DECLS
