/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-exercise.h"

G_BEGIN_DECLS

/* A plain search by the plain rules, which shares nothing with the engine or the tables. It knows
 * no draw by rule, and is for a few plies only. */

/* Whether the side to move can force a win, or cannot avoid a loss, within @n_plies. */
gboolean mills_wins_within (const MillsPosition *position, guint n_plies);
gboolean mills_loses_within (const MillsPosition *position, guint n_plies);
/* The first move that holds out longest, for a side that has one and loses within @n_plies. */
MillsMove mills_find_longest_defence (const MillsPosition *position, guint n_plies);

/* Whether its goal is met by its first move and by no other, as far as its plies reach. */
gboolean mills_exercise_check (const MillsExercise *exercise);

G_END_DECLS
