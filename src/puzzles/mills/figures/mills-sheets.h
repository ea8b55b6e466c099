/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-booklet.h"

G_BEGIN_DECLS

/* The pages of a MillsReviewResult: the moves, a diagram for each turning point, and the comments.
 */
void mills_score_sheet_paginate (const TsrResult *result, TsrBooklet *booklet);
/* The pages of a MillsExercisesResult: the exercises, and then their answers. */
void mills_worksheet_paginate (const TsrResult *result, TsrBooklet *booklet);

G_END_DECLS
