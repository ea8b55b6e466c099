/* SPDX-License-Identifier: MIT */

#include "mills-state.h"

const MillsSettings mills_default_settings = {
  .mode = MILLS_MODE_COUNT,
  .opponent = MILLS_COMPUTER_IS_BLACK,
  .level = 1,
  .features = (1 << MILLS_N_FEATURES) - 1,
};

static TsrState *
new_at (MillsGame *game, guint ply, const MillsSettings *settings)
{
  MillsState *self = tsr_state_new (&mills_puzzle, sizeof *self);

  self->parent.weight += mills_game_get_weight (game);
  self->settings = *settings;
  self->game = game;
  self->ply = ply;
  return &self->parent;
}

TsrState *
mills_state_new (MillsGame *game, const MillsSettings *settings)
{
  return new_at (game, mills_game_get_length (game), settings);
}

void
mills_state_clear (TsrState *state)
{
  mills_game_free (((MillsState *) state)->game);
}

const MillsPosition *
mills_state_get_position (const MillsState *self)
{
  return mills_game_get_position (self->game, self->ply);
}

MillsEnding
mills_state_get_ending (const MillsState *self)
{
  return mills_game_get_ending (self->game, self->ply);
}

gboolean
mills_state_shows_same (const MillsState *self, const MillsState *other)
{
  return self->ply == other->ply && mills_game_equal (self->game, other->game);
}

gboolean
mills_state_follows (const MillsState *self, const MillsState *earlier, MillsMove *step)
{
  g_autoptr (MillsGame) game = mills_game_copy (earlier->game, earlier->ply);

  if (self->ply == 0)
    return FALSE;

  *step = mills_game_get_move (self->game, self->ply - 1);
  if (mills_state_get_position (earlier)->must_remove)
    step->from = step->to = MILLS_NO_POINT;
  return mills_game_play (game, *step) && mills_game_get_length (game) == self->ply &&
         mills_position_equal (mills_game_get_position (game, self->ply),
                               mills_state_get_position (self));
}

gboolean
mills_state_is_at_end (const MillsState *self)
{
  return self->ply == mills_game_get_length (self->game);
}

static gboolean
computer_moves_at (const MillsState *self, guint ply)
{
  gboolean white = mills_game_get_position (self->game, ply)->turn == MILLS_WHITE;

  return self->settings.mode == MILLS_MODE_PLAY &&
         self->settings.opponent == (white ? MILLS_COMPUTER_IS_WHITE : MILLS_COMPUTER_IS_BLACK);
}

gboolean
mills_state_is_computers_turn (const MillsState *self)
{
  return computer_moves_at (self, self->ply) &&
         mills_state_get_ending (self).reason == MILLS_NOT_OVER;
}

MillsSet
mills_state_get_targets (const MillsState *self, guint from)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves = mills_position_list_moves (mills_state_get_position (self), moves);
  MillsSet targets = 0;

  if (mills_state_get_ending (self).reason != MILLS_NOT_OVER)
    return 0;

  for (guint i = 0; i < n_moves; i++)
    if (moves[i].from == from)
      targets |= MILLS_BIT (moves[i].to != MILLS_NO_POINT ? moves[i].to : moves[i].removed);
  return targets;
}

static MillsGame *
copy_game (const MillsState *self)
{
  return mills_game_copy (self->game, mills_game_get_length (self->game));
}

TsrState *
mills_state_with_settings (const MillsState *self, const MillsSettings *settings)
{
  return new_at (copy_game (self), self->ply, settings);
}

TsrState *
mills_state_seek (const MillsState *self, guint ply)
{
  return new_at (copy_game (self), MIN (ply, mills_game_get_length (self->game)), &self->settings);
}

TsrState *
mills_state_truncate (const MillsState *self, guint ply)
{
  return mills_state_new (mills_game_copy (self->game, ply), &self->settings);
}

TsrState *
mills_state_play (const MillsState *self, MillsMove move)
{
  g_autoptr (MillsGame) game = mills_game_copy (self->game, self->ply);

  if (!mills_game_play (game, move))
    return NULL;

  /* Following a game by hand while analysing it should not cut off the rest. */
  if (self->settings.mode == MILLS_MODE_ANALYSE && !mills_state_is_at_end (self) &&
      mills_move_equal (move, mills_game_get_move (self->game, self->ply)))
    return mills_state_seek (self, self->ply + 1);

  return mills_state_new (g_steal_pointer (&game), &self->settings);
}

TsrState *
mills_state_take_back (const MillsState *self)
{
  for (guint ply = self->ply; ply > 0; ply--)
    if (!computer_moves_at (self, ply - 1))
      return mills_state_truncate (self, ply - 1);
  return NULL;
}

TsrState *
mills_state_set_up (const MillsState *self, const MillsPosition *position)
{
  return mills_state_new (mills_game_new (position, 1), &self->settings);
}
