/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* A set of cards. */
typedef struct
{
  TsrResult parent;
  BingoState *setup;     /* the format, calls, pattern and request that it was made for */
  BingoSet *set;         /* NULL when the request cannot be met */
  guint8 *winning_calls; /* by card; 0 for one that does not win on these calls */
  BingoCalls workable;   /* when the request cannot be met, the calls on which it could */

  /* How it is printed. */
  GArray *printed; /* the indices of those cards, as guint */
  gboolean has_cut_marks;
  gboolean saves_ink;
  gboolean has_call_sheet;
} BingoCards;

extern const TsrOperation bingo_cards_operation;

/* The workable call nearest to the one that was refused, or 0. */
guint bingo_cards_suggest_call (const BingoCards *self);

G_END_DECLS
