/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The root of the Product tab: n, k and the answer. */
#define PRODUCT_TYPE_MODEL (product_model_get_type ())
G_DECLARE_FINAL_TYPE (ProductModel, product_model, PRODUCT, MODEL, TsrModel)

G_END_DECLS
