/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"
#include "support/test-support.h"

G_BEGIN_DECLS

#define FORMAT bingo_format_get (BINGO_KIND_75)

/* The rules written out as pictures, apart from the code under test. */
typedef struct
{
  const char *name;
  gboolean rotations;
  guint n_needed;              /* how many of the pictures a card has to cover */
  const char *const *pictures; /* 25 cells, row by row */
} Reference;

/* Ends with a NULL name. */
extern const Reference references[];

/* @daubed has a bit for each cell, row by row. */
gboolean reference_wins (const Reference *self, guint32 daubed);
/* Asserts that the card is valid, and returns the call on which it first wins, or 0. */
guint reference_replay (const Reference *self, const BingoCard *card, const BingoCalls *calls);
/* A state with this pattern and the first @n_calls of a seeded order. */
BingoState *reference_new_state (const Reference *self, guint seed, guint n_calls);

G_END_DECLS
