/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* The different cards that the state's request asks for, or NULL if there are none. A card does
 * not depend on the size of its set, so a set can be made larger later. */
BingoCard *bingo_set_deal (const BingoState *state);
/* The calls on which the request could be met, as a list of numbers from 1. */
BingoCalls bingo_set_find_workable_calls (const BingoState *state);
/* Makes @result the verdict that there is no such set, with the reason, and returns the calls that
 * work. */
BingoCalls bingo_set_refuse (const BingoState *state, TsrResult *result);

G_END_DECLS
