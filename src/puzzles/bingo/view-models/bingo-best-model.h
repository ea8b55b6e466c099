/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The board of Best Card: its replay, and adding, moving and removing single calls. */
#define BINGO_TYPE_BEST_MODEL (bingo_best_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoBestModel, bingo_best_model, BINGO, BEST_MODEL, TsrModel)

G_END_DECLS
