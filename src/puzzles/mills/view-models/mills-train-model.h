/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* Solving an exercise, on a board of its own that leaves the game alone. Its "revision" changes
 * with that board. */
#define MILLS_TYPE_TRAIN_MODEL (mills_train_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsTrainModel, mills_train_model, MILLS, TRAIN_MODEL, TsrModel)

/* Goes to Train with one @exercise, which is no part of the document. */
void mills_train_model_retry (MillsTrainModel *self, const MillsExercise *exercise);

/* In Train: what the board shows, whether the solver has the move, and to make it. */
const MillsState *mills_train_model_get_board (MillsTrainModel *self);
gboolean mills_train_model_takes_moves (MillsTrainModel *self);
void mills_train_model_play (MillsTrainModel *self, MillsMove move);

G_END_DECLS
