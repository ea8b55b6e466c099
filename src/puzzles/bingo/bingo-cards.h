/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-state.h"

G_BEGIN_DECLS

/* A set of cards. */
typedef struct
{
  TsrResult parent;
  BingoState *setup;     /* the calls, the pattern and the request that it was made for */
  BingoCard *cards;      /* NULL when the request cannot be met */
  guint8 *winning_calls; /* by card; 0 for one that does not win on these calls */
} BingoCards;

extern const TsrOperation bingo_cards_operation;

G_END_DECLS
