/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* What each side has of each MillsFeature, and which of them the board marks. */
#define MILLS_TYPE_FEATURES_MODEL (mills_features_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsFeaturesModel, mills_features_model, MILLS, FEATURES_MODEL, TsrModel)

G_END_DECLS
