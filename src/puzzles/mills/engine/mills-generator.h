/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "mills-forcing.h"
#include "puzzles/mills/engine/solver/mills-table-job.h"

G_BEGIN_DECLS

/* Builds the tables from which wins and holds are drawn, unless they are there. */
gboolean mills_generator_prepare (MillsRules rules, const MillsTableJob *job, GError **error);

/* Fills in @exercise, whose rules, goal and grade are set. What @random gives is the same on every
 * machine. FALSE if @budget ends, or none is found in many tries. */
gboolean mills_generate (MillsExercise *exercise, TsrRandom *random, TsrBudget *budget);

G_END_DECLS
