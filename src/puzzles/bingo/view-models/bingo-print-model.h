/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Making the set, which any export of it does too, and how it is printed. */
#define BINGO_TYPE_PRINT_MODEL (bingo_print_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoPrintModel, bingo_print_model, BINGO, PRINT_MODEL, TsrModel)

G_END_DECLS
