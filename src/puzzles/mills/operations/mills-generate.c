/* SPDX-License-Identifier: MIT */

/* Sets of exercises: new ones, and those that a document has. */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-operations.h"
#include "puzzles/mills/engine/mills-generator.h"
#include "puzzles/mills/figures/mills-sheets.h"
#include "puzzles/mills/formats/mills-notation.h"

#define ANY G_MAXUINT
#define MAX_REPEATS 50
#define TABLES_SHARE 0.7

typedef struct
{
  MillsRules rules;
  guint64 n_exercises;
  guint goal;  /* or ANY for wins and holds by turns */
  guint grade; /* or ANY to go from easy to hard */
} Request;

static gboolean
read_request (const TsrOptions *options, Request *request, GError **error)
{
  const char *const goals[] = { mills_goal_names[MILLS_GOAL_WIN], mills_goal_names[MILLS_GOAL_HOLD],
                                mills_goal_names[MILLS_GOAL_COUNT], NULL };

  *request = (Request){ MILLS_STANDARD_RULES, 1, ANY, ANY };
  return mills_options_get_rules (options, &request->rules, error) &&
         tsr_options_get_uint (options, "generate", 1, MILLS_MAX_EXERCISES, &request->n_exercises,
                               error) &&
         tsr_options_get_choice (options, "goal", goals, &request->goal, error) &&
         tsr_options_get_choice (options, "difficulty", mills_grade_names, &request->grade, error);
}

static gboolean
is_new (const GArray *exercises, const MillsExercise *exercise)
{
  for (guint i = 0; i < exercises->len; i++)
    if (mills_position_equal (&g_array_index (exercises, MillsExercise, i).position,
                              &exercise->position))
      return FALSE;
  return TRUE;
}

static gboolean
add_exercise (const Request *request, const TsrJob *job, GArray *exercises)
{
  const guint index = exercises->len;
  TsrRandom random = tsr_random_seeded (job->seed, index);

  for (guint i = 0; i < MAX_REPEATS; i++)
    {
      MillsExercise exercise = {
        .position.rules = request->rules,
        .goal = request->goal != ANY ? request->goal
                : index % 2 == 0     ? MILLS_GOAL_WIN
                                     : MILLS_GOAL_HOLD,
        .grade =
            request->grade != ANY ? request->grade : MILLS_N_GRADES * index / request->n_exercises,
      };

      if (!mills_generate (&exercise, &random, job->budget))
        return FALSE;
      if (is_new (exercises, &exercise))
        return g_array_append_val (exercises, exercise) != NULL;
    }
  return FALSE;
}

static TsrResult *
result_new (const TsrJob *job, GArray *exercises)
{
  MillsExercisesResult *self = tsr_result_new (job, sizeof *self);

  self->exercises = g_array_ref (exercises);
  self->parent.headline =
      g_strdup_printf (ngettext ("%u puzzle", "%u puzzles", exercises->len), exercises->len);
  return &self->parent;
}

static TsrResult *
refuse (const TsrJob *job)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (MillsExercise));
  TsrResult *result = result_new (job, none);

  result->verdict = TSR_VERDICT_IMPOSSIBLE;
  result->explanation = g_strdup (
      _ ("There are too few such puzzles under these rules. Ask for fewer, or for another kind."));
  return result;
}

/* Each is checked as it is made, and not afterwards, so that a long check can be stopped. */
static TsrResult *
generate_run (const TsrJob *job, GError **error)
{
  const MillsTableJob tables = { job->budget, .last_fraction = TABLES_SHARE };
  g_autoptr (GArray) exercises = g_array_new (FALSE, FALSE, sizeof (MillsExercise));
  Request request;

  if (!read_request (job->options, &request, error) ||
      (request.goal != MILLS_GOAL_COUNT &&
       !mills_generator_prepare (request.rules, &tables, error)))
    return NULL;

  for (guint i = 0; i < request.n_exercises; i++)
    {
      tsr_budget_report (job->budget,
                         TABLES_SHARE + (1 - TABLES_SHARE) * i / (double) request.n_exercises,
                         _ ("Making puzzles…"));
      if (!add_exercise (&request, job, exercises))
        return tsr_budget_set_error_if_stopped (job->budget, error) ? NULL : refuse (job);
      if (request.goal != MILLS_GOAL_COUNT &&
          !mills_exercise_check (&g_array_index (exercises, MillsExercise, i)))
        {
          tsr_fail_check (error, "a puzzle does not have exactly one right move");
          return NULL;
        }
    }
  return result_new (job, exercises);
}

static TsrResult *
worksheet_run (const TsrJob *job, GError **error)
{
  GArray *exercises = ((const MillsState *) job->state)->exercises;

  return exercises != NULL ? result_new (job, exercises) : refuse (job);
}

static void
add_answer (JsonBuilder *builder, const MillsExercise *exercise)
{
  const gboolean is_win = exercise->goal == MILLS_GOAL_WIN;

  tsr_json_add_string (builder, "goal", mills_goal_names[exercise->goal]);
  if (exercise->goal != MILLS_GOAL_AMEND)
    tsr_json_add_string (builder, "difficulty", mills_grade_names[exercise->grade]);
  if (exercise->goal == MILLS_GOAL_COUNT)
    {
      tsr_json_add_int (builder, "count", mills_exercise_count_mills (exercise));
      return;
    }

  tsr_json_add_string (builder, "move", mills_write_move (exercise->solution[0]).text);
  tsr_json_add_string (builder, "result",
                       is_win                              ? "win"
                       : exercise->goal == MILLS_GOAL_HOLD ? "draw"
                                                           : "unknown");
  if (is_win)
    tsr_json_add_int (builder, "plies", exercise->n_plies);
  mills_json_add_line (builder, "line", exercise->solution, exercise->length);
}

static gboolean
exercises_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const GArray *exercises = ((const MillsExercisesResult *) result)->exercises;
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  const gboolean is_json = output->format == TSR_FORMAT_JSON;

  json_builder_begin_array (json_builder_set_member_name (builder, "puzzles"));
  for (guint i = 0; i < exercises->len; i++)
    {
      const MillsExercise *exercise = &g_array_index (exercises, MillsExercise, i);
      g_autoptr (MillsGame) game = mills_game_new (&exercise->position, 1);
      g_autofree char *position = mills_write_position (game, 0);

      if (!is_json)
        g_string_append_printf (output->text, "%s\n", position);
      tsr_json_add_string (json_builder_begin_object (builder), "position", position);
      add_answer (builder, exercise);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  if (!is_json && exercises->len == 0)
    g_string_append (output->text, "None\n");
  return !is_json || mills_json_finish (builder, output);
}

static void
exercises_clear (TsrResult *result)
{
  g_array_unref (((MillsExercisesResult *) result)->exercises);
}

static const char *const generate_options[] = { "goal", "difficulty", "rules", NULL };

const TsrOperation mills_generate_operation = {
  .option = "generate",
  .accepts = generate_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .fills_request = TRUE,
  .need_input = mills_need_no_input,
  .run = generate_run,
  .write = exercises_write,
  .paginate = mills_worksheet_paginate,
  .clear = exercises_clear,
};

const TsrOperation mills_worksheet_operation = {
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .fills_request = TRUE,
  .run = worksheet_run,
  .write = exercises_write,
  .paginate = mills_worksheet_paginate,
  .clear = exercises_clear,
};
