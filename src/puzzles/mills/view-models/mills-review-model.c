/* SPDX-License-Identifier: MIT */

#include "mills-review-model.h"

#include <glib/gi18n.h>

#include "puzzles/mills/model/mills-words.h"

struct _MillsReviewModel
{
  TsrModel parent_instance;

  TsrRunner *runner; /* not one of the document's, which stepping through the game would clear */
  TsrState *subject; /* what the runner was last started on */
};

G_DEFINE_FINAL_TYPE (MillsReviewModel, mills_review_model, TSR_TYPE_MODEL)

const TsrResult *
mills_review_model_get_result (MillsReviewModel *self)
{
  return tsr_runner_get_result (self->runner);
}

const MillsJudgement *
mills_review_model_get_turning_point (MillsReviewModel *self, guint ply)
{
  const MillsReviewResult *review =
      (const MillsReviewResult *) mills_review_model_get_result (self);

  return review != NULL && review->judgements[ply].mark != MILLS_SOUND ? &review->judgements[ply]
                                                                       : NULL;
}

/* The position after the next turning point, going round at the end, or 0 if there is none. */
static guint
find_next_stop (MillsReviewModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  const guint length = mills_game_get_length (state->game);

  for (guint i = 0; i < length; i++)
    if (mills_review_model_get_turning_point (self, (state->ply + i) % length) != NULL)
      return (state->ply + i) % length + 1;
  return 0;
}

static void
advance (MillsReviewModel *self)
{
  if (mills_review_model_get_result (self) != NULL)
    {
      mills_model_seek (self, find_next_stop (self));
      return;
    }

  g_clear_pointer (&self->subject, tsr_state_unref);
  self->subject = tsr_state_ref (tsr_model_get_state (self));
  tsr_runner_start (self->runner, &mills_review_operation, self->subject, NULL);
}

static char *
describe_judgement (const MillsJudgement *judgement, const MillsGame *game, guint ply)
{
  const MillsSide mover = mills_game_get_position (game, ply)->turn;
  g_autofree char *played = mills_words_move (mills_game_get_move (game, ply));
  g_autofree char *best = mills_words_move (judgement->best);
  g_autofree char *played_verdict = mills_words_verdict (judgement->played_value, mover);
  g_autofree char *best_verdict = mills_words_verdict (judgement->best_value, mover);

  /* Translators: Each line has a move such as d6-d5, and then its verdict, such as “White wins in
   * 9”. */
  return g_strdup_printf (_ ("Played: %s (%s)\nBetter: %s (%s)"), played, played_verdict, best,
                          best_verdict);
}

static void
mills_review_model_update (TsrModel *model)
{
  MillsReviewModel *self = MILLS_REVIEW_MODEL (model);
  const MillsState *state = tsr_model_get_state (self);
  const MillsJudgement *judgement =
      state->ply > 0 ? mills_review_model_get_turning_point (self, state->ply - 1) : NULL;
  const gboolean is_reviewed = mills_review_model_get_result (self) != NULL;
  const gboolean has_stops = find_next_stop (self) > 0;

  tsr_bindable_put_boolean (self, "reviewed", is_reviewed);
  tsr_bindable_take_string (
      self, "note",
      judgement != NULL ? describe_judgement (judgement, state->game, state->ply - 1) : NULL);
  tsr_bindable_put_string (self, "advance-label",
                           has_stops ? _ ("Next Turning Point") : _ ("Review Game"));
  tsr_bindable_enable (self, "advance",
                       has_stops || (!is_reviewed && mills_game_get_length (state->game) > 0));
}

static void
mills_review_model_start (TsrModel *model)
{
  MillsReviewModel *self = MILLS_REVIEW_MODEL (model);

  tsr_bindable_put_object (self, "runner", self->runner);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
}

static void
mills_review_model_reset (TsrModel *model)
{
  MillsReviewModel *self = MILLS_REVIEW_MODEL (model);
  const MillsState *state = tsr_model_get_state (self);

  if (self->subject == NULL ||
      mills_game_equal (state->game, ((const MillsState *) self->subject)->game))
    return;
  g_clear_pointer (&self->subject, tsr_state_unref);
  tsr_runner_clear (self->runner);
}

static void
mills_review_model_finalize (GObject *object)
{
  MillsReviewModel *self = MILLS_REVIEW_MODEL (object);

  g_clear_pointer (&self->subject, tsr_state_unref);
  g_object_unref (self->runner);

  G_OBJECT_CLASS (mills_review_model_parent_class)->finalize (object);
}

static void
mills_review_model_class_init (MillsReviewModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "reviewed", G_TYPE_BOOLEAN },
    { "note", G_TYPE_STRING },
    { "advance-label", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "advance", G_CALLBACK (advance) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_review_model_finalize;
  model_class->name = "mills-review";
  model_class->modes = 1 << MILLS_MODE_ANALYSE | 1 << MILLS_MODE_PLAY;
  model_class->start = mills_review_model_start;
  model_class->reset = mills_review_model_reset;
  model_class->update = mills_review_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_review_model_init (MillsReviewModel *self)
{
  self->runner = tsr_runner_new ();
}
