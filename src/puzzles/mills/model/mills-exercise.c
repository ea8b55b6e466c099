/* SPDX-License-Identifier: MIT */

#include "mills-exercise.h"

const char *const mills_goal_names[] = { "win", "hold", "count", "amend", NULL };
const char *const mills_grade_names[] = { "easy", "medium", "hard", NULL };

guint
mills_exercise_count_mills (const MillsExercise *self)
{
  const MillsBoard *board = mills_position_get_board (&self->position);
  MillsSet mills[MILLS_MAX_LINES];

  return mills_board_list_mills (board, self->position.men[MILLS_WHITE], mills) +
         mills_board_list_mills (board, self->position.men[MILLS_BLACK], mills);
}
