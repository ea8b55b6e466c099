/* SPDX-License-Identifier: MIT */

#include "mills-notation.h"
#include "mills-notes.h"
#include "mills-store.h"
#include "puzzles/mills/model/mills-exercise.h"

static const char *const progress_names[] = { "untried", "missed", "solved", "solved-at-once",
                                              NULL };

void
mills_store_add_exercises (JsonBuilder *builder, const GArray *exercises)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "puzzles"));
  for (guint i = 0; i < exercises->len; i++)
    {
      const MillsExercise *exercise = &g_array_index (exercises, MillsExercise, i);
      g_autofree char *solution = mills_write_moves (exercise->solution, exercise->length);

      json_builder_begin_object (builder);
      mills_store_add_start (builder, &exercise->position, 1);
      tsr_json_add_string (builder, "goal", mills_goal_names[exercise->goal]);
      tsr_json_add_string (builder, "difficulty", mills_grade_names[exercise->grade]);
      tsr_json_add_int (builder, "plies", exercise->n_plies);
      tsr_json_add_string (builder, "solution", solution);
      if (exercise->goal == MILLS_GOAL_AMEND)
        tsr_json_add_string (builder, "played", mills_write_move (exercise->played).text);
      tsr_json_add_string (builder, "progress", progress_names[exercise->progress]);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static gboolean
get_exercise (JsonObject *object, MillsExercise *exercise, GError **error)
{
  g_autoptr (MillsGame) start = mills_store_get_start (object, error);
  g_auto (GStrv) words = NULL;
  const char *solution = "", *played = "";
  guint goal = 0, grade = 0, progress = 0, n_plies = 0;

  if (start == NULL || !tsr_json_get_choice (object, "goal", mills_goal_names, &goal, error) ||
      !tsr_json_get_choice (object, "difficulty", mills_grade_names, &grade, error) ||
      !tsr_json_get_choice (object, "progress", progress_names, &progress, error) ||
      !tsr_json_get_uint (object, "plies", MILLS_MAX_SOLUTION, &n_plies, error) ||
      !tsr_json_get_string (object, "solution", &solution, error) ||
      !tsr_json_get_string (object, "played", &played, error))
    return FALSE;

  *exercise = (MillsExercise){ *mills_game_get_position (start, 0), goal, grade, n_plies,
                               .progress = progress };
  words = g_strsplit (solution, " ", MILLS_MAX_SOLUTION + 1);
  if (!mills_parse_line ((const char *const *) words, &exercise->position, exercise->solution,
                         MILLS_MAX_SOLUTION, &exercise->length) ||
      (exercise->length == 0) != (goal == MILLS_GOAL_COUNT))
    return tsr_json_fail ("solution", error);
  return goal != MILLS_GOAL_AMEND ||
         (mills_parse_move (played, &exercise->played) &&
          mills_position_is_legal (&exercise->position, exercise->played)) ||
         tsr_json_fail ("played", error);
}

gboolean
mills_store_get_exercises (JsonObject *object, GArray **exercises, GError **error)
{
  JsonArray *list = NULL;

  if (!tsr_json_get_array (object, "puzzles", &list, error))
    return FALSE;
  if (list == NULL)
    return TRUE;

  *exercises = g_array_new (FALSE, FALSE, sizeof (MillsExercise));
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      JsonObject *element = mills_store_get_element (list, i);
      MillsExercise exercise;

      if (element == NULL || i == MILLS_MAX_EXERCISES)
        return tsr_json_fail ("puzzles", error);
      if (!get_exercise (element, &exercise, error))
        return FALSE;
      g_array_append_val (*exercises, exercise);
    }
  return TRUE;
}
