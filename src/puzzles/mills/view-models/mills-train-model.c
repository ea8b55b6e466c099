/* SPDX-License-Identifier: MIT */

#include "mills-train-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

/* Long enough to see one's own move land. */
#define REPLY_DELAY_MILLISECONDS 450

typedef enum
{
  PHASE_SOLVING,
  PHASE_JUDGING, /* or waiting for the reply */
  PHASE_WRONG,
  PHASE_SOLVED,
  PHASE_REVEALED,
} Phase;

struct _MillsTrainModel
{
  TsrModel parent_instance;

  MillsState *board; /* it holds the one exercise in hand; NULL if there is none */
  Phase phase;
  char *verdict;
  TsrRunner *runner;
  guint reply_source;

  gboolean is_retrying; /* the exercise is a mistake of the game, and not of the document's set */
  MillsMode mode_left;
};

G_DEFINE_FINAL_TYPE (MillsTrainModel, mills_train_model, TSR_TYPE_MODEL)

static const MillsState *
get_state (MillsTrainModel *self)
{
  return tsr_model_get_state (self);
}

static const MillsExercise *
get_exercise (const MillsState *state)
{
  return state != NULL && state->exercises != NULL
             ? &g_array_index (state->exercises, MillsExercise, state->exercise)
             : NULL;
}

/* Takes @board, which can be NULL. */
static void
set_board (MillsTrainModel *self, TsrState *board, Phase phase)
{
  g_clear_handle_id (&self->reply_source, g_source_remove);
  if (self->board != NULL)
    tsr_state_unref (&self->board->parent);
  self->board = (MillsState *) board;
  self->phase = phase;
  tsr_bindable_put_uint (self, "revision", tsr_bindable_get_uint (self, "revision") + 1);
}

static void
set_verdict (MillsTrainModel *self, char *verdict)
{
  g_free (self->verdict);
  self->verdict = verdict;
}

/* @exercise can be NULL. */
static void
begin (MillsTrainModel *self, const MillsExercise *exercise)
{
  const MillsSettings settings = { MILLS_MODE_TRAIN, MILLS_TWO_PEOPLE,
                                   .flipped = get_state (self)->settings.flipped };
  g_autoptr (GArray) exercises = g_array_new (FALSE, FALSE, sizeof (MillsExercise));
  g_autoptr (TsrState) start =
      exercise != NULL ? mills_state_new (mills_game_new (&exercise->position, 1), &settings)
                       : NULL;

  g_array_append_vals (exercises, exercise, exercise != NULL);
  set_board (self,
             start != NULL ? mills_state_with_exercises ((const MillsState *) start, exercises, 0)
                           : NULL,
             PHASE_SOLVING);
  set_verdict (self, NULL);
  tsr_bindable_put_uint (self, "count", 0);
  tsr_runner_clear (self->runner);
}

void
mills_train_model_retry (MillsTrainModel *self, const MillsExercise *exercise)
{
  self->mode_left = get_state (self)->settings.mode;
  tsr_document_set_mode (tsr_model_get_document (self), MILLS_MODE_TRAIN);
  self->is_retrying = TRUE;
  begin (self, exercise);
  tsr_bindable_update (self);
  tsr_model_focus_board (self);
}

const MillsState *
mills_train_model_get_board (MillsTrainModel *self)
{
  return self->board != NULL ? self->board : get_state (self);
}

gboolean
mills_train_model_takes_moves (MillsTrainModel *self)
{
  return self->board != NULL && self->phase == PHASE_SOLVING &&
         get_exercise (self->board)->goal != MILLS_GOAL_COUNT;
}

/* The document keeps how each of its exercises went. One that is solved stays so. */
static void
note_progress (MillsTrainModel *self, gboolean is_solved)
{
  const MillsState *state = get_state (self);
  g_autoptr (GArray) exercises = NULL;
  MillsProgress *progress;

  if (self->is_retrying || get_exercise (state)->progress >= MILLS_SOLVED)
    return;

  exercises = g_array_copy (state->exercises);
  progress = &g_array_index (exercises, MillsExercise, state->exercise).progress;
  *progress = !is_solved                   ? MILLS_MISSED
              : *progress == MILLS_UNTRIED ? MILLS_SOLVED_AT_ONCE
                                           : MILLS_SOLVED;
  tsr_document_amend (tsr_model_get_document (self),
                      mills_state_with_exercises (state, exercises, state->exercise));
}

void
mills_train_model_play (MillsTrainModel *self, MillsMove move)
{
  set_board (self, mills_state_play (self->board, move), PHASE_SOLVING);
  set_verdict (self, NULL);
  if (!mills_state_get_position (self->board)->must_remove)
    {
      self->phase = PHASE_JUDGING;
      tsr_runner_start (self->runner, &mills_attempt_operation, &self->board->parent, NULL);
    }
  tsr_bindable_update (self);
}

static void
play_reply (gpointer data)
{
  MillsTrainModel *self = data;
  const MillsAttemptResult *attempt =
      (const MillsAttemptResult *) tsr_runner_get_result (self->runner);

  self->reply_source = 0;
  set_board (self, mills_state_play (self->board, attempt->reply), PHASE_SOLVING);
  tsr_bindable_update (self);
}

static void
on_judged (MillsTrainModel *self)
{
  const MillsAttemptResult *attempt =
      (const MillsAttemptResult *) tsr_runner_get_result (self->runner);

  if (attempt == NULL)
    return;

  set_verdict (self, g_strjoin (" ", attempt->parent.headline, attempt->parent.explanation, NULL));
  if (attempt->has_reply)
    self->reply_source = g_timeout_add_once (REPLY_DELAY_MILLISECONDS, play_reply, self);
  else
    {
      self->phase = attempt->is_right ? PHASE_SOLVED : PHASE_WRONG;
      note_progress (self, attempt->is_right);
    }
  tsr_bindable_update (self);
}

/* Count's board outlines them. */
static void
show_mills (MillsTrainModel *self, Phase phase)
{
  MillsSettings settings = self->board->settings;

  settings.mode = MILLS_MODE_COUNT;
  set_board (self, mills_state_with_settings (self->board, &settings), phase);
}

static void
check_count (MillsTrainModel *self)
{
  const gboolean is_right = tsr_bindable_get_uint (self, "count") ==
                            mills_exercise_count_mills (get_exercise (self->board));

  self->phase = PHASE_WRONG;
  if (is_right)
    show_mills (self, PHASE_SOLVED);
  set_verdict (self, g_strdup (is_right ? _ ("Solved!") : _ ("That is not it.")));
  note_progress (self, is_right);
}

static void
restart (MillsTrainModel *self)
{
  begin (self, get_exercise (self->board));
}

/* Each time, one more move of it. */
static void
reveal (MillsTrainModel *self)
{
  if (self->phase != PHASE_REVEALED)
    restart (self);

  if (get_exercise (self->board)->goal == MILLS_GOAL_COUNT)
    show_mills (self, PHASE_REVEALED);
  else
    set_board (
        self,
        mills_state_play (self->board, get_exercise (self->board)->solution[self->board->ply]),
        PHASE_REVEALED);
  set_verdict (self, mills_words_solution (get_exercise (self->board)));
  note_progress (self, FALSE);
}

static gboolean
has_more_to_reveal (MillsTrainModel *self)
{
  const MillsExercise *exercise = get_exercise (self->board);
  const guint ply = self->phase == PHASE_REVEALED ? self->board->ply : 0;

  if (exercise->goal == MILLS_GOAL_COUNT)
    return self->board->settings.mode != MILLS_MODE_COUNT;
  return ply < exercise->length &&
         mills_game_get_ending (self->board->game, ply).reason == MILLS_NOT_OVER;
}

static void
turn_to (MillsTrainModel *self, guint index)
{
  tsr_document_amend (
      tsr_model_get_document (self),
      mills_state_with_exercises (get_state (self), get_state (self)->exercises, index));
}

static void
go_back (MillsTrainModel *self)
{
  turn_to (self, get_state (self)->exercise - 1);
}

static void
go_forward (MillsTrainModel *self)
{
  turn_to (self, get_state (self)->exercise + 1);
}

static void
leave (MillsTrainModel *self)
{
  tsr_document_set_mode (tsr_model_get_document (self), self->mode_left);
}

/* A retry lasts until anything else changes, and nothing goes on in another mode. */
static void
mills_train_model_reset (TsrModel *model)
{
  MillsTrainModel *self = MILLS_TRAIN_MODEL (model);

  if (self->is_retrying || get_state (self)->settings.mode != MILLS_MODE_TRAIN)
    begin (self, NULL);
  self->is_retrying = FALSE;
}

static gboolean
is_same_exercise (const MillsExercise *exercise, const MillsExercise *other)
{
  if (exercise == NULL || other == NULL)
    return exercise == other;
  return exercise->goal == other->goal &&
         mills_position_equal (&exercise->position, &other->position) &&
         mills_move_equal (exercise->played, other->played);
}

static char *
describe_set (const MillsState *state)
{
  guint n_solved = 0;

  for (guint i = 0; i < state->exercises->len; i++)
    n_solved += g_array_index (state->exercises, MillsExercise, i).progress >= MILLS_SOLVED;
  /* Translators: the number of a puzzle, how many there are, and how many of those are solved. */
  return g_strdup_printf (_ ("Puzzle %1$u of %2$u · Solved: %3$u"), state->exercise + 1,
                          state->exercises->len, n_solved);
}

static char *
describe_exercise (MillsTrainModel *self)
{
  const MillsExercise *exercise = get_exercise (self->is_retrying ? self->board : get_state (self));
  g_autofree char *rules = mills_words_rules (exercise->position.rules);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  if (exercise->goal != MILLS_GOAL_AMEND)
    g_strv_builder_add (builder, mills_words_grade (exercise->grade));
  g_strv_builder_add (builder, rules);
  if (exercise->progress >= MILLS_SOLVED)
    g_strv_builder_add (
        builder, exercise->progress == MILLS_SOLVED ? _ ("Solved") : _ ("Solved at the first try"));
  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

static void
put_exercise (MillsTrainModel *self)
{
  const MillsExercise *exercise = get_exercise (self->board);
  const gboolean is_count = exercise->goal == MILLS_GOAL_COUNT;
  g_autofree char *task = mills_words_task (exercise);
  const char *prompt = is_count ? task : mills_words_turn (mills_state_get_position (self->board));

  tsr_bindable_put_string (self, "task", task);
  tsr_bindable_take_string (self, "detail", describe_exercise (self));
  tsr_bindable_put_string (self, "reveal-label",
                           self->phase == PHASE_REVEALED && !is_count ? _ ("Next Move")
                                                                      : _ ("Show Solution"));
  tsr_model_put_status (self,
                        self->phase == PHASE_SOLVED  ? TSR_TONE_SUCCESS
                        : self->phase == PHASE_WRONG ? TSR_TONE_PROBLEM
                                                     : TSR_TONE_PLAIN,
                        self->verdict != NULL ? self->verdict : prompt);

  tsr_bindable_enable (self, "restart", self->phase != PHASE_SOLVING || self->board->ply > 0);
  tsr_bindable_enable (self, "reveal", has_more_to_reveal (self));
  tsr_bindable_enable (self, "check", is_count && has_more_to_reveal (self));
}

static void
mills_train_model_update (TsrModel *model)
{
  MillsTrainModel *self = MILLS_TRAIN_MODEL (model);
  const MillsState *state = get_state (self);
  const gboolean has_set = !self->is_retrying && state->exercises != NULL;

  if (!self->is_retrying && !is_same_exercise (get_exercise (state), get_exercise (self->board)))
    begin (self, get_exercise (state));

  tsr_bindable_put_boolean (self, "begun", self->board != NULL);
  tsr_bindable_put_boolean (self, "counting",
                            self->board != NULL &&
                                get_exercise (self->board)->goal == MILLS_GOAL_COUNT);
  tsr_bindable_put_string (self, "verdict", self->verdict);
  tsr_bindable_take_string (self, "place", has_set ? describe_set (state) : NULL);
  tsr_bindable_enable (self, "back", has_set && state->exercise > 0);
  tsr_bindable_enable (self, "forward", has_set && state->exercise + 1 < state->exercises->len);
  tsr_bindable_enable (self, "leave", self->is_retrying);

  if (self->board != NULL)
    put_exercise (self);
  else
    tsr_model_put_status (self, TSR_TONE_PLAIN,
                          _ ("Make new puzzles, or practise the mistakes of a reviewed game."));
}

static void
mills_train_model_start (TsrModel *model)
{
  MillsTrainModel *self = MILLS_TRAIN_MODEL (model);

  tsr_bindable_put_object (self, "runner", self->runner);
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_judged), self,
                           G_CONNECT_SWAPPED);
}

static void
mills_train_model_finalize (GObject *object)
{
  MillsTrainModel *self = MILLS_TRAIN_MODEL (object);

  g_clear_handle_id (&self->reply_source, g_source_remove);
  if (self->board != NULL)
    tsr_state_unref (&self->board->parent);
  g_object_unref (self->runner);
  g_free (self->verdict);

  G_OBJECT_CLASS (mills_train_model_parent_class)->finalize (object);
}

static void
mills_train_model_class_init (MillsTrainModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "revision", G_TYPE_UINT },
    { "begun", G_TYPE_BOOLEAN },
    { "counting", G_TYPE_BOOLEAN },
    { "count", G_TYPE_UINT, TSR_KEEP },
    { "task", G_TYPE_STRING },
    { "detail", G_TYPE_STRING },
    { "verdict", G_TYPE_STRING },
    { "place", G_TYPE_STRING },
    { "reveal-label", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "restart", G_CALLBACK (restart) },
    { "reveal", G_CALLBACK (reveal) },
    { "check", G_CALLBACK (check_count) },
    { "back", G_CALLBACK (go_back) },
    { "forward", G_CALLBACK (go_forward) },
    { "leave", G_CALLBACK (leave) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_train_model_finalize;
  model_class->name = "mills-train";
  model_class->modes = 1 << MILLS_MODE_TRAIN;
  model_class->start = mills_train_model_start;
  model_class->reset = mills_train_model_reset;
  model_class->update = mills_train_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_train_model_init (MillsTrainModel *self)
{
  self->runner = tsr_runner_new ();
}
