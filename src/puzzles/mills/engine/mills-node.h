/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-bits.h"
#include "puzzles/mills/model/mills-position.h"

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
  guint16 quiet_plies;
  MillsRules rules;
  MillsBar bars[2]; /* own, and other */
} MillsNode;

/* A move in fields of 5 bits: `to`, `from` and `removed` from the lowest up, with
 * MILLS_CODE_NO_POINT for none. A fourth is 0, or else a second and higher point that is removed.
 */
typedef guint32 MillsCode;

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
  return (code >> 10) & 31;
}

static inline MillsMove
mills_code_to_move (MillsCode code)
{
  const guint from = mills_code_get_from (code);
  const MillsSet second = MILLS_BIT (code >> 15) & ~MILLS_BIT (0);

  return (MillsMove){
    .from = from == MILLS_CODE_NO_POINT ? MILLS_NO_POINT : from,
    .to = mills_code_get_to (code),
    .removed = (MILLS_BIT (mills_code_get_removed (code)) & MILLS_ALL_POINTS) | second,
  };
}

static inline MillsCode
mills_code_from_move (MillsMove move)
{
  const guint first = move.removed != 0 ? mills_bits_pop (&move.removed) : MILLS_CODE_NO_POINT;
  const guint second = move.removed != 0 ? mills_bits_pop (&move.removed) : 0;

  return mills_code (MIN (move.from, MILLS_CODE_NO_POINT), move.to, first) | second << 15;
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
    .rules = position->rules,
    .bars = { position->bars[own], position->bars[other] },
  };
}

/* White is to move. */
static inline MillsPosition
mills_node_to_position (const MillsNode *self)
{
  return (MillsPosition){
    .men = { self->own, self->other },
    .hand = { self->own_hand, self->other_hand },
    .quiet_plies = self->quiet_plies,
    .rules = self->rules,
    .bars = { self->bars[0], self->bars[1] },
  };
}

/* The bit operations here know only the standard game, and leave any other to the plain rules. */
static inline gboolean
mills_node_is_variant (const MillsNode *self)
{
  return G_UNLIKELY (!mills_rules_are_standard (self->rules));
}

gboolean mills_node_is_lost_by_plain_rules (const MillsNode *self);
MillsNode mills_node_play_by_plain_rules (const MillsNode *self, MillsCode code);
/* Returns how many. Those that remove a man come first. */
guint mills_node_list_by_plain_rules (const MillsNode *self, MillsCode codes[MILLS_MAX_MOVES]);

static inline gboolean
mills_node_has_bars (const MillsNode *self)
{
  return self->bars[0].from != self->bars[0].to || self->bars[1].from != self->bars[1].to;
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
  if (mills_node_is_variant (self))
    return mills_node_is_lost_by_plain_rules (self);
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

  if (mills_node_is_variant (self))
    return mills_node_play_by_plain_rules (self, code);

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
