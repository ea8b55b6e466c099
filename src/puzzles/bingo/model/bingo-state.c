/* SPDX-License-Identifier: MIT */

#include "bingo-state.h"

#include <glib/gi18n.h>

#include "core/tsr-error.h"

BingoState *
bingo_state_copy (const BingoState *self)
{
  BingoState *copy = tsr_state_new (&bingo_puzzle, sizeof *copy);

  if (self != NULL)
    {
      *copy = *self;
      return copy;
    }
  copy->pattern = bingo_pattern_default ();
  copy->request = (BingoRequest){ .n_cards = 30, .win_on = 20, .winner = 1, .seed = 1 };
  copy->game = (BingoGame){ .follows_list = TRUE, .interval = 8 };
  copy->claim.number = 1;
  return copy;
}

void
bingo_state_unref (BingoState *self)
{
  tsr_state_unref (&self->parent);
}

gboolean
bingo_state_apply_pattern_options (BingoState *self, const TsrOptions *options, GError **error)
{
  const char *pattern = tsr_options_get (options, "pattern");
  const gboolean rotations = tsr_options_get (options, "rotations") != NULL;

  if (pattern != NULL && !bingo_pattern_parse (&self->pattern, pattern, error))
    return FALSE;
  if (pattern != NULL || rotations)
    self->pattern.rotations = rotations;
  return TRUE;
}

BingoState *
bingo_state_for_job (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) self = bingo_state_copy ((const BingoState *) job->state);

  return bingo_state_apply_pattern_options (self, job->options, error) ? g_steal_pointer (&self)
                                                                       : NULL;
}

gboolean
bingo_job_has_set (const TsrJob *job)
{
  return job->state != NULL && ((const BingoState *) job->state)->mode == BINGO_MODE_CARDS;
}

gboolean
bingo_request_read_options (BingoRequest *self,
                            const TsrJob *job,
                            const char *size_option,
                            GError **error)
{
  guint64 n_cards = BINGO_MAX_CARDS;
  guint64 win_on = 0;
  guint64 winner = 0;

  if (size_option != NULL && tsr_options_get (job->options, size_option) == NULL)
    return TRUE;
  if ((size_option != NULL &&
       !tsr_options_get_uint (job->options, size_option, 1, BINGO_MAX_CARDS, &n_cards, error)) ||
      !tsr_options_get_uint (job->options, "win-on", 1, BINGO_N_BALLS, &win_on, error) ||
      !tsr_options_get_uint (job->options, "winner", 1, n_cards, &winner, error))
    return FALSE;
  if (winner != 0 && win_on == 0)
    /* Translators: the names of two options. */
    return tsr_fail_input (error, _ ("--%1$s needs --%2$s."), "winner", "win-on");

  /* A set that was read keeps its cards, unless the options ask for others. */
  if (bingo_job_has_set (job) && win_on == 0 && tsr_options_get (job->options, "seed") == NULL)
    {
      self->n_cards = size_option != NULL ? n_cards : self->n_cards;
      return self->winner <= self->n_cards || self->kind != BINGO_SET_ONE_WINS ||
             tsr_options_get_uint (job->options, size_option, self->winner, BINGO_MAX_CARDS,
                                   &n_cards, error);
    }

  *self = (BingoRequest){ BINGO_SET_FAIR, n_cards, win_on, winner, job->seed };
  if (win_on != 0)
    self->kind = winner != 0 ? BINGO_SET_ONE_WINS : BINGO_SET_ALL_WIN;
  return TRUE;
}

TsrInputNeed
bingo_request_need_input (const TsrOptions *options)
{
  return tsr_options_get (options, "win-on") != NULL ? TSR_INPUT_REQUIRED : TSR_INPUT_OPTIONAL;
}

BingoCalls
bingo_state_get_game_order (const BingoState *self)
{
  TsrRandom random = tsr_random_seeded (self->game.seed, 0);
  const BingoCalls shuffled = bingo_calls_shuffled (&random);
  BingoCalls order = self->game.called;

  if (self->game.follows_list)
    bingo_calls_extend (&order, &self->calls);
  bingo_calls_extend (&order, &shuffled);
  return order;
}
