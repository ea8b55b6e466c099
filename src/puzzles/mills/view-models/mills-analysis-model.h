/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* The live analysis: its verdict, its best line and the value of each move. */
#define MILLS_TYPE_ANALYSIS_MODEL (mills_analysis_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsAnalysisModel, mills_analysis_model, MILLS, ANALYSIS_MODEL, TsrModel)

/* The best analysis so far of the position shown, or NULL. */
const TsrResult *mills_analysis_model_get_deepest (MillsAnalysisModel *self);

G_END_DECLS
