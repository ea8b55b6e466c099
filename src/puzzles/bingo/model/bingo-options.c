/* SPDX-License-Identifier: MIT */

#include "bingo-options.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

static gboolean
check_needs (const TsrOptions *options, const char *name, const char *needed, GError **error)
{
  return tsr_options_get (options, name) == NULL || tsr_options_get (options, needed) != NULL ||
         /* Translators: the names of two options. */
         tsr_fail_input (error, _ ("--%1$s needs --%2$s."), name, needed);
}

gboolean
bingo_state_apply_kind_option (BingoState *self, const TsrOptions *options, GError **error)
{
  const char *numbered_kinds[BINGO_KIND_WORDS + 1] = { NULL };
  guint kind = BINGO_N_KINDS;

  for (guint i = 0; i < BINGO_KIND_WORDS; i++)
    numbered_kinds[i] = bingo_kind_names[i];
  if (!tsr_options_get_choice (options, "kind", numbered_kinds, &kind, error))
    return FALSE;
  if (kind != BINGO_N_KINDS)
    bingo_state_set_format (self, bingo_format_get (kind));
  return TRUE;
}

static gboolean
apply_word_options (BingoState *self, const TsrJob *job, GError **error)
{
  const char *path = tsr_options_get (job->options, "words");
  g_autoptr (GFile) file = NULL;
  g_autoptr (GArray) words = NULL;
  guint64 side = BINGO_MAX_ROWS;
  BingoFormat format;

  if (!check_needs (job->options, "size", "words", error) ||
      !check_needs (job->options, "free-centre", "words", error) ||
      !tsr_options_get_uint (job->options, "size", BINGO_MIN_SIDE, BINGO_MAX_ROWS, &side, error))
    return FALSE;
  if (path == NULL)
    return TRUE;
  if (tsr_options_get (job->options, "kind") != NULL)
    /* Translators: the names of two options. */
    return tsr_fail_input (error, _ ("--%1$s cannot be used with --%2$s."), "kind", "words");
  if (job->state != NULL)
    return tsr_fail_input (error, _ ("Cards from a list take no other input."));

  file = g_file_new_for_path (path);
  words = bingo_words_read (file, tsr_budget_get_cancellable (job->budget), error);
  if (words == NULL ||
      !bingo_format_init_words (&format, words, side,
                                tsr_options_get (job->options, "free-centre") != NULL, error))
    return FALSE;
  bingo_state_set_format (self, &format);
  return TRUE;
}

gboolean
bingo_state_apply_pattern_options (BingoState *self, const TsrOptions *options, GError **error)
{
  const char *pattern = tsr_options_get (options, "pattern");
  const gboolean rotations = tsr_options_get (options, "rotations") != NULL;

  if (pattern != NULL && !bingo_pattern_parse (&self->format, &self->pattern, pattern, error))
    return FALSE;
  if (pattern != NULL || rotations)
    self->pattern.rotations = rotations;
  return TRUE;
}

BingoState *
bingo_state_for_job (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) self = bingo_state_copy ((const BingoState *) job->state);

  if (!bingo_state_apply_kind_option (self, job->options, error) ||
      !apply_word_options (self, job, error) ||
      !bingo_state_apply_pattern_options (self, job->options, error))
    return NULL;
  return g_steal_pointer (&self);
}

gboolean
bingo_job_has_set (const TsrJob *job)
{
  const BingoState *state = (const BingoState *) job->state;

  return state != NULL && (state->set != NULL || state->mode == BINGO_MODE_CARDS);
}

gboolean
bingo_state_read_request (BingoState *self,
                          const TsrJob *job,
                          const char *size_option,
                          GError **error)
{
  const TsrOptions *options = job->options;
  const guint max_cards = bingo_format_get_max_cards (&self->format);
  BingoRequest *request = &self->request;
  guint64 n_cards = max_cards;
  guint64 win_on = 0;
  guint64 winner = 0;
  guint64 generator = 1;

  if (size_option != NULL && tsr_options_get (options, size_option) == NULL)
    return TRUE;
  if ((size_option != NULL &&
       !tsr_options_get_uint (options, size_option, 1, max_cards, &n_cards, error)) ||
      !tsr_options_get_uint (options, "win-on", 1, self->format.n_balls, &win_on, error) ||
      !tsr_options_get_uint (options, "winner", 1, n_cards, &winner, error) ||
      !tsr_options_get_uint (options, "generator", 1, 2, &generator, error) ||
      !check_needs (options, "winner", "win-on", error))
    return FALSE;
  if (win_on != 0 && !bingo_format_can_plan (&self->format))
    return tsr_fail_input (
        error,
        _ ("Cards of this kind cannot be made to win on a call. In the window, a game can be staged with any cards."));

  if (bingo_job_has_set (job) && win_on == 0 && tsr_options_get (options, "seed") == NULL)
    {
      request->n_cards = size_option != NULL ? n_cards : request->n_cards;
      return request->winner <= request->n_cards || request->kind != BINGO_SET_ONE_WINS ||
             tsr_options_get_uint (options, size_option, request->winner, max_cards, &n_cards,
                                   error);
    }

  bingo_state_put_set (self, NULL);
  *request = (BingoRequest){ BINGO_SET_FAIR,  n_cards,   MAX (win_on, 1),
                             MAX (winner, 1), job->seed, generator == 2 };
  if (win_on != 0)
    request->kind = winner != 0 ? BINGO_SET_ONE_WINS : BINGO_SET_ALL_WIN;
  return TRUE;
}

TsrInputNeed
bingo_request_need_input (const TsrOptions *options)
{
  return tsr_options_get (options, "win-on") != NULL ? TSR_INPUT_REQUIRED : TSR_INPUT_OPTIONAL;
}
