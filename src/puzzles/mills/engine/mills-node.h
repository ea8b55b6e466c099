/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-bits.h"
#include "puzzles/mills/model/mills-rules.h"

G_BEGIN_DECLS

/* A position inside the search: seen from the side to move, and never with a removal pending. */
typedef struct
{
  MillsSet own;
  MillsSet other;
  guint8 own_hand;
  guint8 other_hand;
  guint8 own_total; /* on the board and in hand */
  guint8 other_total;
  guint quiet_plies;
} MillsNode;

/* A move in 15 bits: `to`, `from` and `removed` from the lowest up, MILLS_CODE_NO_POINT for none.
 */
typedef guint16 MillsCode;

#define MILLS_CODE_NO_POINT 31
#define MILLS_NO_CODE 0 /* no move goes from a point to itself */

static inline MillsCode
mills_code (guint from, guint to, guint removed)
{
  return (MillsCode) (to | from << 5 | removed << 10);
}

static inline guint
mills_code_get_to (MillsCode code)
{
  return code & 31;
}

static inline guint
mills_code_get_from (MillsCode code)
{
  return (code >> 5) & 31;
}

static inline guint
mills_code_get_removed (MillsCode code)
{
  return code >> 10;
}

static inline MillsMove
mills_code_to_move (MillsCode code)
{
  guint from = mills_code_get_from (code);
  guint removed = mills_code_get_removed (code);

  return (MillsMove){
    .from = from == MILLS_CODE_NO_POINT ? MILLS_NO_POINT : from,
    .to = mills_code_get_to (code),
    .removed = removed == MILLS_CODE_NO_POINT ? MILLS_NO_POINT : removed,
  };
}

static inline MillsNode
mills_node_from_position (const MillsPosition *position)
{
  guint own = position->turn;
  guint other = !position->turn;

  return (MillsNode){
    .own = position->men[own],
    .other = position->men[other],
    .own_hand = position->hand[own],
    .other_hand = position->hand[other],
    .own_total = position->hand[own] + mills_bits_count (position->men[own]),
    .other_total = position->hand[other] + mills_bits_count (position->men[other]),
    .quiet_plies = position->quiet_plies,
  };
}

static inline MillsPair
mills_node_get_men (const MillsNode *self)
{
  return mills_pair (self->own, self->other);
}

static inline MillsSet
mills_node_get_empty (const MillsNode *self)
{
  return MILLS_ALL_POINTS ^ (self->own | self->other);
}

static inline gboolean
mills_node_is_lost (const MillsNode *self)
{
  if (self->own_total <= MILLS_MIN_MEN)
    return self->own_total < MILLS_MIN_MEN;

  return self->own_hand == 0 &&
         (mills_bits_neighbors (self->own) & mills_node_get_empty (self)) == 0;
}

static inline MillsNode
mills_node_play (const MillsNode *self, MillsCode code)
{
  MillsSet moved = MILLS_BIT (mills_code_get_from (code)) | MILLS_BIT (mills_code_get_to (code));
  gboolean removes = mills_code_get_removed (code) != MILLS_CODE_NO_POINT;
  gboolean places = self->own_hand > 0;

  return (MillsNode){
    .own = self->other & ~MILLS_BIT (mills_code_get_removed (code)),
    .other = (self->own ^ moved) & MILLS_ALL_POINTS,
    .own_hand = self->other_hand,
    .other_hand = self->own_hand - places,
    .own_total = self->other_total - removes,
    .other_total = self->own_total,
    .quiet_plies = (places | removes) ? 0 : self->quiet_plies + 1,
  };
}

/* Where the man on @from can go, when his side has @n_men and none in hand. */
static inline MillsSet
mills_get_targets (guint from, guint n_men, MillsSet empty)
{
  return n_men == MILLS_MIN_MEN ? empty
                                : empty & (MillsSet) mills_bits_neighbors (MILLS_BIT (from));
}

G_END_DECLS
