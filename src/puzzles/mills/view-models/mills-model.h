/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-study.h"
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

/* Takes @next, which is NULL if the tree would pass its limits. It is an edit if it has another
 * tree. */
void mills_model_change (gpointer self, TsrState *next);
/* Makes a person's @move, which has to be legal. */
void mills_model_play (gpointer self, MillsMove move);
/* Shows the position after @ply plies, or the last one. It is no edit. */
void mills_model_seek (gpointer self, guint ply);
/* Changes the settings, which is no edit and stops no job. */
void mills_model_amend_settings (gpointer self, const MillsSettings *settings);
/* Replaces the game with @position, unless that is the position shown. */
void mills_model_set_up (gpointer self, const MillsPosition *position);

G_END_DECLS
