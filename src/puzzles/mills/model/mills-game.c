/* SPDX-License-Identifier: MIT */

#include "mills-game.h"

#define REPETITIONS_TO_DRAW 3

struct _MillsGame
{
  guint first_number;
  GArray *moves;
  GArray *positions; /* before each move, and after the last */
};

MillsGame *
mills_game_new (const MillsPosition *start, guint first_number)
{
  MillsGame *self = g_new (MillsGame, 1);

  self->first_number = first_number;
  self->moves = g_array_new (FALSE, FALSE, sizeof (MillsMove));
  self->positions = g_array_new (FALSE, FALSE, sizeof (MillsPosition));
  g_array_append_vals (self->positions, start, 1);
  return self;
}

MillsGame *
mills_game_copy (const MillsGame *self, guint n_plies)
{
  const MillsPosition *start = mills_game_get_position (self, 0);
  MillsGame *copy = mills_game_new (start, self->first_number);

  g_array_append_vals (copy->moves, self->moves->data, n_plies);
  g_array_append_vals (copy->positions, start + 1, n_plies);
  return copy;
}

void
mills_game_truncate (MillsGame *self, guint n_plies)
{
  g_array_set_size (self->moves, n_plies);
  g_array_set_size (self->positions, n_plies + 1);
}

void
mills_game_free (MillsGame *self)
{
  g_array_unref (self->moves);
  g_array_unref (self->positions);
  g_free (self);
}

gboolean
mills_game_equal (const MillsGame *self, const MillsGame *other)
{
  const MillsPosition *start = mills_game_get_position (self, 0);
  const MillsPosition *other_start = mills_game_get_position (other, 0);

  if (self->moves->len != other->moves->len || self->first_number != other->first_number ||
      !mills_position_equal (start, other_start) || start->quiet_plies != other_start->quiet_plies)
    return FALSE;

  for (guint ply = 0; ply < self->moves->len; ply++)
    if (!mills_move_equal (mills_game_get_move (self, ply), mills_game_get_move (other, ply)))
      return FALSE;
  return TRUE;
}

gsize
mills_game_get_weight (const MillsGame *self)
{
  return sizeof *self + self->positions->len * (sizeof (MillsMove) + sizeof (MillsPosition));
}

guint
mills_game_get_length (const MillsGame *self)
{
  return self->moves->len;
}

MillsMove
mills_game_get_move (const MillsGame *self, guint ply)
{
  g_assert (ply < self->moves->len);
  return g_array_index (self->moves, MillsMove, ply);
}

const MillsPosition *
mills_game_get_position (const MillsGame *self, guint ply)
{
  g_assert (ply < self->positions->len);
  return &g_array_index (self->positions, MillsPosition, ply);
}

static gboolean
is_half_done (const MillsGame *self, guint ply)
{
  return ply > 0 && mills_game_get_position (self, ply)->must_remove;
}

guint
mills_game_get_number (const MillsGame *self, guint ply)
{
  guint whole_plies = is_half_done (self, ply) ? ply - 1 : ply;

  return self->first_number + (whole_plies + mills_game_get_position (self, 0)->turn) / 2;
}

static gboolean
has_too_few_men (const MillsPosition *position, MillsSide side)
{
  return mills_set_count (position->men[side]) + position->hand[side] < MILLS_MIN_MEN;
}

MillsEnding
mills_game_get_ending (const MillsGame *self, guint ply)
{
  const MillsPosition *position = mills_game_get_position (self, ply);
  guint n_occurrences = 0;

  if (has_too_few_men (position, position->turn))
    return (MillsEnding){ MILLS_TOO_FEW_MEN, MILLS_LOSS };
  /* Play never gets here, but a set-up can. */
  if (has_too_few_men (position, !position->turn) && !is_half_done (self, ply))
    return (MillsEnding){ MILLS_TOO_FEW_MEN, MILLS_WIN };
  if (mills_position_is_lost (position))
    return (MillsEnding){ MILLS_BLOCKED, MILLS_LOSS };
  if (mills_position_is_full (position))
    return (MillsEnding){ MILLS_FULL_BOARD, MILLS_DRAW };
  if (position->quiet_plies >= MILLS_QUIET_PLY_LIMIT && !position->must_remove)
    return (MillsEnding){ MILLS_NO_PROGRESS, MILLS_DRAW };

  for (guint i = ply - MIN (ply, position->quiet_plies); i <= ply; i++)
    n_occurrences += mills_position_equal (position, mills_game_get_position (self, i));
  if (n_occurrences >= REPETITIONS_TO_DRAW)
    return (MillsEnding){ MILLS_REPETITION, MILLS_DRAW };

  return (MillsEnding){ MILLS_NOT_OVER, MILLS_UNKNOWN };
}

MillsResult
mills_game_get_result (const MillsGame *self)
{
  const MillsOutcome outcome = mills_game_get_ending (self, self->moves->len).outcome;
  const gboolean white_moves =
      mills_game_get_position (self, self->moves->len)->turn == MILLS_WHITE;

  if (outcome == MILLS_UNKNOWN)
    return MILLS_NO_RESULT;
  if (outcome == MILLS_DRAW)
    return MILLS_DRAWN;
  return (outcome == MILLS_WIN) == white_moves ? MILLS_WHITE_WON : MILLS_BLACK_WON;
}

MillsQuery
mills_game_get_query (const MillsGame *self, guint ply)
{
  return (MillsQuery){
    .position = *mills_game_get_position (self, ply),
    .earlier = mills_game_get_position (self, 0),
    .n_earlier = ply,
  };
}

/* Whether @part is @whole with some or all of its removals still to come. */
static gboolean
leads_to (const MillsPosition *position, MillsMove part, MillsMove whole)
{
  return part.from == whole.from && part.to == whole.to &&
         (part.removed & ~(whole.removed & mills_position_get_removable (position))) == 0 &&
         (part.to != MILLS_NO_POINT || part.removed != 0);
}

static gboolean
find_successor (const MillsPosition *position, MillsMove move, MillsPosition *next)
{
  MillsMove legal[MILLS_MAX_MOVES];
  guint n_legal = mills_position_list_moves (position, legal);

  for (guint i = 0; i < n_legal; i++)
    if (mills_move_equal (legal[i], move) || leads_to (position, move, legal[i]))
      {
        *next = mills_position_play (position, move);
        next->must_remove = mills_set_count (legal[i].removed ^ move.removed);
        if (next->must_remove)
          next->turn = position->turn;
        return TRUE;
      }
  return FALSE;
}

gboolean
mills_game_play (MillsGame *self, MillsMove move)
{
  guint length = self->moves->len;
  MillsPosition next;

  if (mills_game_get_ending (self, length).reason != MILLS_NOT_OVER ||
      !find_successor (mills_game_get_position (self, length), move, &next))
    return FALSE;

  if (is_half_done (self, length))
    {
      g_array_index (self->moves, MillsMove, length - 1).removed |= move.removed;
      g_array_index (self->positions, MillsPosition, length) = next;
    }
  else
    {
      g_array_append_val (self->moves, move);
      g_array_append_val (self->positions, next);
    }
  return TRUE;
}
