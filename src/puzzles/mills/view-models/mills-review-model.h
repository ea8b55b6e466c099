/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* Reviews the line that is shown, draws its graph, and goes round its turning points. */
#define MILLS_TYPE_REVIEW_MODEL (mills_review_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsReviewModel, mills_review_model, MILLS, REVIEW_MODEL, TsrModel)

G_END_DECLS
