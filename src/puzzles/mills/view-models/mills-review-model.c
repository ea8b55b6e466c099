/* SPDX-License-Identifier: MIT */

#include "mills-review-model.h"

#include "core/tsr-i18n.h"
#include "mills-train-model.h"
#include "puzzles/mills/figures/mills-graph.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

struct _MillsReviewModel
{
  TsrModel parent_instance;

  TsrRunner *runner; /* not one of the document's, which stepping through the game would clear */
};

G_DEFINE_FINAL_TYPE (MillsReviewModel, mills_review_model, TSR_TYPE_MODEL)

static const MillsState *
get_state (MillsReviewModel *self)
{
  return tsr_model_get_state (self);
}

typedef struct
{
  guint n_judged;
  guint n_waiting; /* whole plies with no judgement */
  guint next_stop; /* the ply of the next turning point, going round at the end, or 0 */
} Survey;

static Survey
survey_line (const MillsState *state)
{
  guint ply = mills_game_get_length (state->game), first = 0;
  Survey survey = { 0 };

  for (const GNode *node = mills_branch_get_end (state->shown); ply > 0; node = node->parent, ply--)
    {
      if (mills_branch_get_ply (node)->judgement != NULL)
        survey.n_judged++;
      else
        survey.n_waiting += !mills_game_get_position (state->game, ply)->must_remove;

      first = mills_ply_get_mistake (node->data) != NULL ? ply : first;
      survey.next_stop = ply > state->ply ? first : survey.next_stop;
    }

  survey.next_stop = survey.next_stop > 0 ? survey.next_stop : first;
  return survey;
}

/* With all of it judged, it is done again: there may be more tables by now. */
static void
start_review (MillsReviewModel *self)
{
  g_autoptr (TsrOptions) options = tsr_options_new ("afresh", "", NULL);

  tsr_runner_start (self->runner, &mills_review_operation, &get_state (self)->parent,
                    survey_line (get_state (self)).n_waiting == 0 ? options : NULL);
}

static void
on_reviewed (MillsReviewModel *self)
{
  const MillsReviewResult *result =
      (const MillsReviewResult *) tsr_runner_get_result (self->runner);

  /* A part that has outlived its root belongs to a closed document. */
  if (result != NULL && tsr_model_get_root (self) != TSR_MODEL (self))
    mills_model_change (self, mills_state_with_review (get_state (self), result->reviewed));
}

static void
go_to_next (MillsReviewModel *self)
{
  mills_model_seek (self, survey_line (get_state (self)).next_stop);
}

static void
refute (MillsReviewModel *self)
{
  mills_model_change (self, mills_state_show_refutation (get_state (self)));
}

static void
retry (MillsReviewModel *self)
{
  const MillsExercise exercise =
      mills_exercise_from_mistake (get_state (self), get_state (self)->shown);

  mills_train_model_retry (tsr_model_find_part (self, MILLS_TYPE_TRAIN_MODEL), &exercise);
}

static gboolean
mills_review_model_handle (TsrModel *self, const TsrEvent *event)
{
  const MillsState *state = tsr_model_get_state (self);
  int dx, dy;

  if (event->kind == TSR_EVENT_CLICK || tsr_event_is_drag (event))
    mills_model_seek (self, mills_graph_pick_ply (state, event->point));
  else if (tsr_event_get_arrow (event, &dx, &dy) && dx != 0)
    mills_model_seek (self, MAX ((int) state->ply + dx, 0));
  else
    return FALSE;
  return TRUE;
}

static void
mills_review_model_update (TsrModel *model)
{
  MillsReviewModel *self = MILLS_REVIEW_MODEL (model);
  const MillsState *state = get_state (self);
  const MillsJudgement *mistake = mills_ply_get_mistake (state->shown->data);
  const Survey survey = survey_line (state);

  tsr_model_show (self, &mills_graph_figure, &(TsrScene){ .state = &state->parent });
  tsr_bindable_put_boolean (self, "reviewed", survey.n_judged > 0);
  tsr_bindable_put_boolean (self, "wanted", survey.n_waiting > 0);
  tsr_bindable_put_string (self, "start-label",
                           survey.n_judged > 0 ? _ ("Review the Rest") : _ ("Review Game"));
  tsr_bindable_take_string (self, "summary", mills_describe_turning_points (state));
  tsr_bindable_take_string (
      self, "reason",
      mistake != NULL ? mills_words_mistake (state->game, state->ply - 1, mistake) : NULL);
  tsr_bindable_take_string (
      self, "note",
      mistake != NULL ? mills_words_judgement (state->game, state->ply - 1, mistake) : NULL);

  tsr_bindable_enable (self, "start",
                       survey.n_judged + survey.n_waiting > 0 &&
                           !tsr_runner_is_running (self->runner));
  tsr_bindable_enable (self, "next", survey.next_stop > 0);
  tsr_bindable_enable (self, "refute", mistake != NULL && mistake->refutation_length > 0);
  tsr_bindable_enable (self, "retry", mistake != NULL);
}

static void
mills_review_model_start (TsrModel *model)
{
  MillsReviewModel *self = MILLS_REVIEW_MODEL (model);

  tsr_bindable_put_object (self, "runner", self->runner);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_reviewed), self,
                           G_CONNECT_SWAPPED);
}

static void
mills_review_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const MillsState *state = tsr_model_get_state (self);

  if (mills_game_get_length (state->game) > 0)
    tsr_export_choices_add (
        choices, _ ("Score Sheet with Review"),
        &(TsrSubject){ .state = &state->parent, .operation = &mills_review_operation });
}

static void
mills_review_model_finalize (GObject *object)
{
  g_object_unref (MILLS_REVIEW_MODEL (object)->runner);

  G_OBJECT_CLASS (mills_review_model_parent_class)->finalize (object);
}

static void
mills_review_model_class_init (MillsReviewModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER }, { "reviewed", G_TYPE_BOOLEAN },
    { "wanted", G_TYPE_BOOLEAN },  { "start-label", G_TYPE_STRING },
    { "summary", G_TYPE_STRING },  { "reason", G_TYPE_STRING },
    { "note", G_TYPE_STRING },     { NULL },
  };
  const TsrAction actions[] = {
    { "start", G_CALLBACK (start_review) },
    { "next", G_CALLBACK (go_to_next) },
    { "refute", G_CALLBACK (refute) },
    { "retry", G_CALLBACK (retry) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_review_model_finalize;
  model_class->has_own_board = TRUE;
  model_class->name = "mills-review";
  model_class->modes = 1 << MILLS_MODE_ANALYSE | 1 << MILLS_MODE_PLAY;
  model_class->start = mills_review_model_start;
  model_class->update = mills_review_model_update;
  model_class->handle = mills_review_model_handle;
  model_class->list_exports = mills_review_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_review_model_init (MillsReviewModel *self)
{
  self->runner = tsr_runner_new ();
}
