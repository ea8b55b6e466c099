/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The chances by call, and the simulation. For each call in turn, "rows" has the chance on it, the
 * chance by it, and both in words. "selected" and "best-call" are calls, or 0. */
#define BINGO_TYPE_ODDS_MODEL (bingo_odds_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoOddsModel, bingo_odds_model, BINGO, ODDS_MODEL, TsrModel)

G_END_DECLS
