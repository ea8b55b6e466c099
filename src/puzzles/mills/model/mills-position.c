/* SPDX-License-Identifier: MIT */

#include "mills-position.h"

#include "mills-bits.h"

typedef struct
{
  const MillsPosition *position;
  const MillsBoard *board;
  MillsMove *moves;
  guint n_moves;
} Listing;

MillsPosition
mills_position_opening (MillsRules rules)
{
  const guint n_men = mills_rules_count_men (rules);

  return (MillsPosition){ .hand = { n_men, n_men }, .rules = rules };
}

const MillsBoard *
mills_position_get_board (const MillsPosition *self)
{
  return mills_rules_get_board (self->rules);
}

MillsSet
mills_position_get_empty (const MillsPosition *self)
{
  return mills_board_get_points (mills_position_get_board (self)) &
         ~(self->men[MILLS_WHITE] | self->men[MILLS_BLACK]);
}

gboolean
mills_position_get_owner (const MillsPosition *self, guint point, MillsSide *side)
{
  *side = self->men[MILLS_BLACK] & MILLS_BIT (point) ? MILLS_BLACK : MILLS_WHITE;
  return (self->men[*side] & MILLS_BIT (point)) != 0;
}

guint
mills_position_count_room (const MillsPosition *self, MillsSide side)
{
  return mills_rules_count_men (self->rules) - mills_bits_count (self->men[side]);
}

gboolean
mills_position_can_step (const MillsPosition *self, MillsSide side)
{
  return self->hand[side] == 0 || self->rules.preset == MILLS_LASKER;
}

gboolean
mills_position_can_fly (const MillsPosition *self, MillsSide side)
{
  return self->hand[side] == 0 && mills_bits_count (self->men[side]) == MILLS_MIN_MEN &&
         mills_rules_allow_flying (self->rules);
}

MillsSet
mills_position_get_targets (const MillsPosition *self, MillsSide side, guint from)
{
  const MillsBoard *board = mills_position_get_board (self);
  const MillsBar bar = self->bars[side];
  MillsSet targets = mills_position_get_empty (self);

  if (!mills_position_can_fly (self, side))
    targets &= mills_board_get_neighbors (board, MILLS_BIT (from));
  if (bar.from == from && bar.to != from)
    targets &=
        ~(MILLS_BIT (bar.to) & mills_board_get_closers (board, self->men[side] ^ MILLS_BIT (from)));
  return targets;
}

static MillsSet
get_removable (const MillsPosition *self, MillsSet men)
{
  const MillsSet loose = men & ~mills_board_get_closers (mills_position_get_board (self), men);

  return loose == 0 || (self->rules.options & MILLS_TAKE_FROM_MILLS) ? men : loose;
}

MillsSet
mills_position_get_removable (const MillsPosition *self)
{
  return get_removable (self, self->men[!self->turn]);
}

gboolean
mills_position_has_bars (const MillsPosition *self)
{
  return self->bars[MILLS_WHITE].from != self->bars[MILLS_WHITE].to ||
         self->bars[MILLS_BLACK].from != self->bars[MILLS_BLACK].to;
}

/* Two men go one after the other, each by the usual rule, and either order makes the same move. */
static void
add_removals (Listing *self, guint from, guint to, gboolean takes_two)
{
  const MillsSet men = self->position->men[!self->position->turn];
  const MillsSet firsts = get_removable (self->position, men);

  for (MillsSet victims = firsts; victims != 0;)
    {
      const MillsSet first = MILLS_BIT (mills_bits_pop (&victims));
      MillsSet seconds = takes_two ? get_removable (self->position, men ^ first) : 0;

      if (seconds == 0)
        self->moves[self->n_moves++] = (MillsMove){ from, to, first };
      while (seconds != 0)
        {
          const MillsSet second = MILLS_BIT (mills_bits_pop (&seconds));

          if (second > first || (firsts & second) == 0 ||
              (get_removable (self->position, men ^ second) & first) == 0)
            self->moves[self->n_moves++] = (MillsMove){ from, to, first | second };
        }
    }
}

/* @others are the mover's men that stay where they are. */
static void
add_arrivals (Listing *self, guint from, MillsSet targets, MillsSet others)
{
  const MillsPosition *position = self->position;
  const MillsSet closers =
      position->men[!position->turn] != 0 ? mills_board_get_closers (self->board, others) : 0;

  while (targets != 0)
    {
      const guint to = mills_bits_pop (&targets);

      if (closers & MILLS_BIT (to))
        add_removals (self, from, to,
                      (position->rules.options & MILLS_DOUBLE_TAKES_TWO) &&
                          mills_bits_count (mills_board_get_mills_through (
                              self->board, others | MILLS_BIT (to), to)) > MILLS_LINE_POINTS);
      else
        self->moves[self->n_moves++] = (MillsMove){ from, to, 0 };
    }
}

static gboolean
has_removal (const MillsPosition *self)
{
  return self->must_remove && self->men[!self->turn] != 0;
}

static gboolean
has_too_few_men (const MillsPosition *self)
{
  return mills_bits_count (self->men[self->turn]) + self->hand[self->turn] < MILLS_MIN_MEN;
}

guint
mills_position_list_moves (const MillsPosition *self, MillsMove moves[MILLS_MAX_MOVES])
{
  const MillsSet own = self->men[self->turn];
  Listing listing = { self, mills_position_get_board (self), moves, 0 };

  if (has_too_few_men (self))
    return 0;
  if (has_removal (self))
    {
      add_removals (&listing, MILLS_NO_POINT, MILLS_NO_POINT, self->must_remove > 1);
      return listing.n_moves;
    }

  if (self->hand[self->turn] > 0)
    add_arrivals (&listing, MILLS_NO_POINT, mills_position_get_empty (self), own);
  for (MillsSet men = mills_position_can_step (self, self->turn) ? own : 0; men != 0;)
    {
      const guint from = mills_bits_pop (&men);

      add_arrivals (&listing, from, mills_position_get_targets (self, self->turn, from),
                    own ^ MILLS_BIT (from));
    }
  return listing.n_moves;
}

gboolean
mills_position_is_legal (const MillsPosition *self, MillsMove move)
{
  MillsMove legal[MILLS_MAX_MOVES];
  const guint n_legal = mills_position_list_moves (self, legal);

  for (guint i = 0; i < n_legal; i++)
    if (mills_move_equal (legal[i], move))
      return TRUE;
  return FALSE;
}

/* A man that leaves one mill to close another may not go straight back to close the first. */
static MillsBar
find_bar (const MillsPosition *before, const MillsPosition *after, MillsMove move)
{
  const MillsBoard *board = mills_position_get_board (before);

  if (move.from != MILLS_NO_POINT &&
      (mills_board_get_in_mills (board, before->men[before->turn]) & MILLS_BIT (move.from)) &&
      (mills_board_get_in_mills (board, after->men[before->turn]) & MILLS_BIT (move.to)))
    return (MillsBar){ move.to, move.from };
  return (MillsBar){ 0 };
}

MillsPosition
mills_position_play (const MillsPosition *self, MillsMove move)
{
  MillsPosition next = *self;

  next.turn = !self->turn;
  next.must_remove = 0;
  next.quiet_plies = 0;
  next.men[next.turn] &= ~move.removed;

  if (move.to != MILLS_NO_POINT)
    next.men[self->turn] |= MILLS_BIT (move.to);

  if (move.from != MILLS_NO_POINT)
    next.men[self->turn] &= ~MILLS_BIT (move.from);
  else if (move.to != MILLS_NO_POINT)
    next.hand[self->turn]--;

  if (move.from != MILLS_NO_POINT && move.removed == 0)
    next.quiet_plies = MIN (self->quiet_plies + 1, G_MAXUINT16);

  if (self->rules.preset == MILLS_MORABARABA)
    {
      if (move.to != MILLS_NO_POINT)
        next.bars[self->turn] = find_bar (self, &next, move);
      if (move.removed & MILLS_BIT (next.bars[next.turn].from))
        next.bars[next.turn] = (MillsBar){ 0 };
    }
  return next;
}

gboolean
mills_position_is_lost (const MillsPosition *self)
{
  if (has_too_few_men (self))
    return TRUE;
  if (self->hand[self->turn] > 0 || has_removal (self))
    return FALSE;

  for (MillsSet men = self->men[self->turn]; men != 0;)
    if (mills_position_get_targets (self, self->turn, mills_bits_pop (&men)) != 0)
      return FALSE;
  return !mills_position_is_full (self);
}

gboolean
mills_position_is_full (const MillsPosition *self)
{
  return mills_position_get_empty (self) == 0 && !self->must_remove;
}

gboolean
mills_position_equal (const MillsPosition *self, const MillsPosition *other)
{
  return self->men[MILLS_WHITE] == other->men[MILLS_WHITE] &&
         self->men[MILLS_BLACK] == other->men[MILLS_BLACK] &&
         self->hand[MILLS_WHITE] == other->hand[MILLS_WHITE] &&
         self->hand[MILLS_BLACK] == other->hand[MILLS_BLACK] && self->turn == other->turn &&
         self->must_remove == other->must_remove && mills_rules_equal (self->rules, other->rules) &&
         memcmp (self->bars, other->bars, sizeof self->bars) == 0;
}

gboolean
mills_move_equal (MillsMove move, MillsMove other)
{
  return move.from == other.from && move.to == other.to && move.removed == other.removed;
}
