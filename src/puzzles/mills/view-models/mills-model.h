/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The root of the Mills tab. */
#define MILLS_TYPE_MODEL (mills_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsModel, mills_model, MILLS, MODEL, TsrModel)

G_END_DECLS
