/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-state.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The root of the Mills tab, which leaves all else to its parts. */
#define MILLS_TYPE_MODEL (mills_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsModel, mills_model, MILLS, MODEL, TsrModel)

/* For its parts. */

const MillsPosition *mills_model_get_position (gpointer self);
/* The runner of the count, the analysis or the computer's move, as the mode has it. */
TsrRunner *mills_model_get_runner (gpointer self);
/* Why that runner has failed, or NULL. To be stopped is no failure. */
const char *mills_model_get_failure (gpointer self);

/* Makes a person's @move, if it is legal. */
void mills_model_play (gpointer self, MillsMove move);
/* Shows the position after @ply plies, or the last one. It is no edit. */
void mills_model_seek (gpointer self, guint ply);
/* Replaces the game with @position, unless that is the position shown. */
void mills_model_set_up (gpointer self, const MillsPosition *position);

G_END_DECLS
