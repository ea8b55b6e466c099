/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* Fills the document with exercises: generated ones, or the mistakes of its game. */
#define MILLS_TYPE_MAKER_MODEL (mills_maker_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsMakerModel, mills_maker_model, MILLS, MAKER_MODEL, TsrModel)

G_END_DECLS
