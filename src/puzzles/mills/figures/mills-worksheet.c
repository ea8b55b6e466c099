/* SPDX-License-Identifier: MIT */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "mills-diagram.h"
#include "mills-sheets.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

#define ANSWERS_PER_PAGE 12
#define TASK_HEIGHT 40.0
#define ANSWER_HEIGHT 26.0

static const MillsExercise *
get_exercise (const TsrResult *result, guint item)
{
  return &g_array_index (((const MillsExercisesResult *) result)->exercises, MillsExercise, item);
}

static void
draw_exercise (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const MillsExercise *exercise = get_exercise (result, item);
  g_autofree char *number = tsr_format_count (item + 1);
  /* Translators: %s is the number of a puzzle in a booklet. */
  g_autofree char *title = g_strdup_printf (_ ("Puzzle %s"), number);
  g_autofree char *task = mills_words_task (exercise);
  const MillsDiagram diagram = {
    .position = &exercise->position,
    .title = title,
    .note = exercise->goal != MILLS_GOAL_AMEND ? mills_words_grade (exercise->grade) : NULL,
    .caption = task,
    .caption_height = TASK_HEIGHT,
  };
  const double middle = tsr_rect_center (area).x, bottom = area.y + area.height;

  mills_diagram_draw (&diagram, canvas, area);
  /* To write the answer on. */
  tsr_canvas_line (canvas, (TsrPoint){ middle - 80, bottom }, (TsrPoint){ middle + 80, bottom });
  tsr_canvas_stroke (canvas, canvas->palette->ink, 0.5);
}

static void
draw_answer (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const MillsExercise *exercise = get_exercise (result, item);
  g_autofree char *number = tsr_format_count (item + 1);
  g_autofree char *title = g_strdup_printf (_ ("Answer %s"), number);
  g_autofree char *solution = mills_words_solution (exercise);
  const MillsDiagram diagram = {
    .position = &exercise->position,
    .move = exercise->length > 0 ? &exercise->solution[0] : NULL,
    .shows_mills = exercise->goal == MILLS_GOAL_COUNT,
    .title = title,
    .caption = solution,
    .caption_height = ANSWER_HEIGHT,
  };

  mills_diagram_draw (&diagram, canvas, area);
}

static const char *
advise (const MillsExercise *exercise)
{
  if (exercise->goal == MILLS_GOAL_COUNT)
    return _ ("A mill is three men of one colour on one line.");
  if (mills_rules_allow_flying (exercise->position.rules))
    return _ ("Three men fly to any empty point. Two men, or no move, lose.");
  return _ ("Two men, or no move, lose.");
}

void
mills_worksheet_paginate (const TsrResult *result, TsrBooklet *booklet)
{
  const guint n_exercises = ((const MillsExercisesResult *) result)->exercises->len;
  g_autofree char *rules = NULL;

  if (n_exercises == 0)
    return;

  rules = mills_words_rules (get_exercise (result, 0)->position.rules);
  tsr_booklet_set_default_title (booklet, _ ("Mills"));
  tsr_booklet_set_author (booklet, rules);
  tsr_booklet_add_section (
      booklet, &(TsrSection){ advise (get_exercise (result, 0)), n_exercises, 0, draw_exercise });
  tsr_booklet_add_section (
      booklet, &(TsrSection){ _ ("Answers"), n_exercises, ANSWERS_PER_PAGE, draw_answer });
}
