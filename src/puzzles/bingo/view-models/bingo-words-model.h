/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* One's own list for a set that is still to be made: typed, or the pictures in the "folder" at a
 * URI. */
#define BINGO_TYPE_WORDS_MODEL (bingo_words_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoWordsModel, bingo_words_model, BINGO, WORDS_MODEL, TsrModel)

G_END_DECLS
