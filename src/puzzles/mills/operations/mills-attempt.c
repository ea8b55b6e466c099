/* SPDX-License-Identifier: MIT */

/* Judges a solver's move in an exercise. */

#include "core/tsr-i18n.h"
#include "mills-operations.h"
#include "puzzles/mills/engine/mills-forcing.h"
#include "puzzles/mills/model/mills-words.h"

MillsExercise
mills_exercise_from_mistake (const MillsState *state, const GNode *node)
{
  const MillsPly *ply = mills_branch_get_ply (node);

  return (MillsExercise){
    .position = *mills_game_get_position (state->game, mills_branch_get_depth (node) - 1),
    .goal = MILLS_GOAL_AMEND,
    .played = ply->move,
    .length = 1,
    .solution = { ply->judgement->best },
  };
}

/* After the first move, any that still wins in time will do. */
static void
judge_win (MillsAttemptResult *self, const MillsState *state, const MillsExercise *exercise)
{
  const MillsPosition *position = mills_state_get_position (state);
  const guint plies_left = MAX (exercise->n_plies, state->ply) - state->ply;

  self->is_right = mills_loses_within (position, plies_left);
  self->has_reply = self->is_right && mills_state_get_ending (state).reason == MILLS_NOT_OVER;
  if (self->has_reply)
    self->reply = mills_find_longest_defence (position, plies_left);
  if (!self->is_right)
    self->parent.explanation = g_strdup (_ ("It does not win in time against the best defence."));
}

/* A mistake in a game can have several remedies, but only one move holds. */
static void
judge_choice (MillsAttemptResult *self,
              const MillsState *state,
              const MillsExercise *exercise,
              TsrBudget *budget)
{
  const MillsMove move = mills_game_get_move (state->game, 0);
  MillsJudgement judgement;

  self->is_right = mills_move_equal (move, exercise->solution[0]);
  if (self->is_right || !mills_judge_move (state->game, 0, exercise->n_plies, budget, &judgement))
    return;

  if (judgement.mark != MILLS_SOUND)
    self->parent.explanation = mills_words_mistake (state->game, 0, &judgement);
  else
    self->is_right =
        exercise->goal == MILLS_GOAL_AMEND && !mills_move_equal (move, exercise->played);
}

static TsrResult *
attempt_run (const TsrJob *job, GError **error)
{
  const MillsState *state = (const MillsState *) job->state;
  const MillsExercise *exercise = &g_array_index (state->exercises, MillsExercise, state->exercise);
  MillsAttemptResult *self = tsr_result_new (job, sizeof *self);
  g_autoptr (TsrResult) result = &self->parent;

  if (exercise->goal == MILLS_GOAL_WIN)
    judge_win (self, state, exercise);
  else
    judge_choice (self, state, exercise, job->budget);

  result->headline = g_strdup (self->has_reply  ? _ ("Right. Go on.")
                               : self->is_right ? _ ("Solved!")
                                                : _ ("That is not it."));
  return tsr_budget_set_error_if_stopped (job->budget, error) ? NULL : g_steal_pointer (&result);
}

const TsrOperation mills_attempt_operation = { .run = attempt_run };
