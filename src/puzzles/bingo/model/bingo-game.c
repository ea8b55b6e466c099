/* SPDX-License-Identifier: MIT */

#include "bingo-game.h"

#include <string.h>

BingoGame
bingo_game_new (const BingoFormat *format, const BingoPattern *pattern)
{
  static const BingoPatternKind ticket_stages[] = { BINGO_PATTERN_LINE, BINGO_PATTERN_TWO_LINES,
                                                    BINGO_PATTERN_BLACKOUT };
  BingoGame game = { .n_stages = 1,
                     .stages[0].pattern = *pattern,
                     .staged_card = 1,
                     .staged_call = format->n_balls / 4 };

  for (guint i = 0; bingo_format_has_tickets (format) && i < G_N_ELEMENTS (ticket_stages); i++)
    {
      game.stages[i].pattern = (BingoPattern){ ticket_stages[i], pattern->drawing };
      game.n_stages = i + 1;
    }
  return game;
}

void
bingo_game_restart (BingoGame *self)
{
  self->stage = 0;
  self->seed = 0;
  self->script.n_balls = 0;
  self->called.n_balls = 0;
  self->n_winners = 0;
}

void
bingo_game_drop_script (BingoGame *self)
{
  self->script.n_balls = 0;
  if (self->order == BINGO_ORDER_STAGED && self->called.n_balls > 0)
    self->order = BINGO_ORDER_SECRET;
}

gboolean
bingo_game_uses_pool (const BingoFormat *format, const BingoGame *self, guint pool)
{
  for (guint stage = 0; stage < self->n_stages; stage++)
    {
      const BingoShapes shapes = bingo_pattern_get_shapes (format, &self->stages[stage].pattern);

      for (guint i = 0; i < shapes.n_masks; i++)
        if (bingo_mask_get_pool (format, shapes.masks[i], pool) != 0)
          return TRUE;
    }
  return FALSE;
}

BingoCalls
bingo_game_shuffle (const BingoFormat *format, const BingoGame *self, TsrRandom *random)
{
  BingoCalls balls = bingo_calls_shuffled (format, random);

  for (guint pool = 0; self->skips_columns && pool < format->n_pools; pool++)
    if (!bingo_game_uses_pool (format, self, pool))
      for (guint ball = format->pool_starts[pool]; ball < format->pool_starts[pool + 1]; ball++)
        bingo_calls_remove (&balls, bingo_calls_find (&balls, ball));
  return balls;
}

static void
remove_winner_at (BingoGame *self, guint index)
{
  self->n_winners--;
  memmove (&self->winners[index], &self->winners[index + 1],
           (self->n_winners - index) * sizeof *self->winners);
}

void
bingo_game_take_back (BingoGame *self, guint call)
{
  bingo_calls_remove (&self->called, call);
  for (guint i = self->n_winners; i-- > 0;)
    if (self->winners[i].won_on >= call)
      {
        self->stage = MIN (self->stage, self->winners[i].stage);
        remove_winner_at (self, i);
      }
    else if (self->winners[i].claimed_on >= call)
      self->winners[i].claimed_on--;
}

const BingoWinner *
bingo_game_find_winner (const BingoGame *self, const BingoWinner *like)
{
  for (const BingoWinner *winner = self->winners; winner < self->winners + self->n_winners;
       winner++)
    if (winner->stage == like->stage && winner->card == like->card && winner->mark == like->mark)
      return winner;
  return NULL;
}

gboolean
bingo_game_add_winner (BingoGame *self, const BingoWinner *winner)
{
  if (bingo_game_find_winner (self, winner) != NULL)
    return TRUE;
  if (self->n_winners == BINGO_MAX_WINNERS)
    return FALSE;
  self->winners[self->n_winners++] = *winner;
  return TRUE;
}

void
bingo_game_remove_winner (BingoGame *self, const BingoWinner *like)
{
  const BingoWinner *winner = bingo_game_find_winner (self, like);

  if (winner != NULL)
    remove_winner_at (self, winner - self->winners);
}

guint
bingo_game_find_first_win (const BingoGame *self, guint stage)
{
  guint first = 0;

  for (guint i = 0; i < self->n_winners; i++)
    if (self->winners[i].stage == stage && (first == 0 || self->winners[i].won_on < first))
      first = self->winners[i].won_on;
  return first;
}

void
bingo_game_remove_stage (BingoGame *self, guint stage)
{
  self->n_stages--;
  memmove (&self->stages[stage], &self->stages[stage + 1],
           (self->n_stages - stage) * sizeof *self->stages);
  self->stage = MIN (self->stage, self->n_stages - 1);
  for (guint i = self->n_winners; i-- > 0;)
    if (self->winners[i].stage == stage)
      remove_winner_at (self, i);
    else if (self->winners[i].stage > stage)
      self->winners[i].stage--;
}
