/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* The different cards that the state's request asks for, or NULL if there are none. A card does
 * not depend on the size of its set, so a set can be made larger later. */
BingoCard *bingo_deal (const BingoState *state);
/* The same as a set, but where the state has one, its cards stay as they are. */
BingoSet *bingo_deal_set (const BingoState *state);
/* The calls on which the request could be met, as a list of numbers from 1. */
BingoCalls bingo_deal_find_workable_calls (const BingoState *state);
/* Makes @result the verdict that there is no such set, with the reason, and returns the calls that
 * work. */
BingoCalls bingo_deal_refuse (const BingoState *state, TsrResult *result);

G_END_DECLS
