/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-card.h"

G_BEGIN_DECLS

/* Many cards playing one pattern, turned inside out so that a call touches only those with its
 * ball. */
typedef struct _BingoHall BingoHall;

/* @cards holds BingoCard. */
BingoHall *bingo_hall_new (const GArray *cards, const BingoShapes *shapes);
void bingo_hall_free (BingoHall *self);

/* Plays a new game, and returns the call of its first win, or 0. */
guint bingo_hall_play (BingoHall *self, const BingoCalls *calls);
/* Tries once to pick @n_calls of the @balls, so that @card first wins on the last, by @shape, while
 * no card of the hall does. The calls before the last are still to be shuffled. */
gboolean bingo_hall_stage (BingoHall *self,
                           const BingoCard *card,
                           BingoMask shape,
                           const BingoCalls *balls,
                           guint n_calls,
                           BingoCalls *script);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BingoHall, bingo_hall_free)

G_END_DECLS
