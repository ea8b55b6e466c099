/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* The mode that counts the mills. */
#define MILLS_TYPE_COUNT_MODEL (mills_count_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsCountModel, mills_count_model, MILLS, COUNT_MODEL, TsrModel)

G_END_DECLS
