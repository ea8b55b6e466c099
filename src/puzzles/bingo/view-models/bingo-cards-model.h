/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The request for a set of cards, and the page of it that is in view. */
#define BINGO_TYPE_CARDS_MODEL (bingo_cards_model_get_type ())
G_DECLARE_FINAL_TYPE (BingoCardsModel, bingo_cards_model, BINGO, CARDS_MODEL, TsrModel)

G_END_DECLS
