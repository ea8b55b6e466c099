/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The root of the Bingo tab. */
#define BINGO_TYPE_MODEL (bingo_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoModel, bingo_model, BINGO, MODEL, TsrModel)

G_END_DECLS
