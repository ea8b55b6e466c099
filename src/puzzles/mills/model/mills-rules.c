/* SPDX-License-Identifier: MIT */

#include "mills-rules.h"

#include "mills-bits.h"

static guint
add_removals (MillsMove *moves, guint n_moves, guint from, guint to, MillsSet victims)
{
  while (victims != 0)
    moves[n_moves++] = (MillsMove){ from, to, mills_bits_pop (&victims) };

  return n_moves;
}

/* @others are the mover's men that stay where they are. */
static guint
add_arrivals (MillsMove *moves,
              guint n_moves,
              guint from,
              MillsSet targets,
              MillsSet others,
              MillsSet victims)
{
  MillsSet closers = victims != 0 ? (MillsSet) mills_bits_closers (others) : 0;

  while (targets != 0)
    {
      guint to = mills_bits_pop (&targets);

      if (closers & MILLS_BIT (to))
        n_moves = add_removals (moves, n_moves, from, to, victims);
      else
        moves[n_moves++] = (MillsMove){ from, to, MILLS_NO_POINT };
    }

  return n_moves;
}

static MillsSet
get_empty (const MillsPosition *self)
{
  return MILLS_ALL_POINTS & ~(self->men[MILLS_WHITE] | self->men[MILLS_BLACK]);
}

static gboolean
has_removal (const MillsPosition *self)
{
  return self->must_remove && self->men[!self->turn] != 0;
}

guint
mills_position_list_moves (const MillsPosition *self, MillsMove moves[MILLS_MAX_MOVES])
{
  MillsSet own = self->men[self->turn];
  MillsSet victims = mills_bits_removable (self->men[!self->turn]);
  MillsSet empty = get_empty (self);
  gboolean flies = mills_position_can_fly (self, self->turn);
  guint n_moves = 0;

  if (mills_position_is_lost (self))
    return 0;
  if (has_removal (self))
    return add_removals (moves, 0, MILLS_NO_POINT, MILLS_NO_POINT, victims);
  if (self->hand[self->turn] > 0)
    return add_arrivals (moves, 0, MILLS_NO_POINT, empty, own, victims);

  for (MillsSet men = own; men != 0;)
    {
      guint from = mills_bits_pop (&men);
      MillsSet targets = flies ? empty : empty & (MillsSet) mills_bits_neighbors (MILLS_BIT (from));

      n_moves = add_arrivals (moves, n_moves, from, targets, own ^ MILLS_BIT (from), victims);
    }

  return n_moves;
}

MillsPosition
mills_position_play (const MillsPosition *self, MillsMove move)
{
  MillsPosition next = *self;

  next.turn = !self->turn;
  next.must_remove = FALSE;
  next.quiet_plies = 0;

  if (move.to != MILLS_NO_POINT)
    next.men[self->turn] |= MILLS_BIT (move.to);

  if (move.from != MILLS_NO_POINT)
    next.men[self->turn] &= ~MILLS_BIT (move.from);
  else if (move.to != MILLS_NO_POINT)
    next.hand[self->turn]--;

  if (move.removed != MILLS_NO_POINT)
    next.men[next.turn] &= ~MILLS_BIT (move.removed);
  else if (move.from != MILLS_NO_POINT)
    next.quiet_plies = MIN (self->quiet_plies + 1, G_MAXUINT16);

  return next;
}

gboolean
mills_position_is_lost (const MillsPosition *self)
{
  MillsSet own = self->men[self->turn];
  guint n_men = mills_bits_count (own) + self->hand[self->turn];

  if (n_men < MILLS_MIN_MEN)
    return TRUE;
  if (n_men == MILLS_MIN_MEN || self->hand[self->turn] > 0 || has_removal (self))
    return FALSE;

  return (mills_bits_neighbors (own) & get_empty (self)) == 0;
}

gboolean
mills_position_can_fly (const MillsPosition *self, MillsSide side)
{
  return self->hand[side] == 0 && mills_bits_count (self->men[side]) == MILLS_MIN_MEN;
}

gboolean
mills_position_equal (const MillsPosition *self, const MillsPosition *other)
{
  return self->men[MILLS_WHITE] == other->men[MILLS_WHITE] &&
         self->men[MILLS_BLACK] == other->men[MILLS_BLACK] &&
         self->hand[MILLS_WHITE] == other->hand[MILLS_WHITE] &&
         self->hand[MILLS_BLACK] == other->hand[MILLS_BLACK] && self->turn == other->turn &&
         !self->must_remove == !other->must_remove;
}

gboolean
mills_move_equal (MillsMove move, MillsMove other)
{
  return move.from == other.from && move.to == other.to && move.removed == other.removed;
}
