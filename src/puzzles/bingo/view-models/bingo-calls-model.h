/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Typing calls into the list, and shuffling or clearing all of it. */
#define BINGO_TYPE_CALLS_MODEL (bingo_calls_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoCallsModel, bingo_calls_model, BINGO, CALLS_MODEL, TsrModel)

G_END_DECLS
