/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"
#include "puzzles/mills/operations/mills-operations.h"

G_BEGIN_DECLS

/* Reviews the game, and goes round its turning points. */
#define MILLS_TYPE_REVIEW_MODEL (mills_review_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsReviewModel, mills_review_model, MILLS, REVIEW_MODEL, TsrModel)

/* The review of the game that is shown, or NULL. */
const TsrResult *mills_review_model_get_result (MillsReviewModel *self);
/* NULL unless there is a review, and it has marked the move @ply, from 0. */
const MillsJudgement *mills_review_model_get_turning_point (MillsReviewModel *self, guint ply);

G_END_DECLS
