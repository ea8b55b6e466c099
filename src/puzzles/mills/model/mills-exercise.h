/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-position.h"

G_BEGIN_DECLS

#define MILLS_MAX_EXERCISES 1000
#define MILLS_MAX_SOLUTION 8

typedef enum
{
  MILLS_GOAL_WIN,   /* one move wins, in `n_plies`, and no other wins at all */
  MILLS_GOAL_HOLD,  /* one move draws, and each other loses within `n_plies` */
  MILLS_GOAL_COUNT, /* how many mills there are */
  MILLS_GOAL_AMEND, /* to do better than `played`, a mistake in a game */
} MillsGoal;

typedef enum
{
  MILLS_EASY,
  MILLS_MEDIUM,
  MILLS_HARD,
  MILLS_N_GRADES
} MillsGrade;

typedef enum
{
  MILLS_UNTRIED,
  MILLS_MISSED, /* after a wrong answer, or a look at the solution */
  MILLS_SOLVED,
  MILLS_SOLVED_AT_ONCE,
} MillsProgress;

/* What the window calls a puzzle. */
typedef struct
{
  MillsPosition position;
  MillsGoal goal;
  MillsGrade grade;
  guint n_plies;
  MillsMove played;
  guint length; /* of the solution; 0 only for a count */
  MillsMove solution[MILLS_MAX_SOLUTION];
  MillsProgress progress;
} MillsExercise;

/* For files and the command line; NULL-terminated. */
extern const char *const mills_goal_names[];
extern const char *const mills_grade_names[];

/* Of both sides. */
guint mills_exercise_count_mills (const MillsExercise *self);

G_END_DECLS
