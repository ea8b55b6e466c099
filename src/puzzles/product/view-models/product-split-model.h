/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The user's own split, typed or made on the board, where clicks and drags also choose a k or
 * carry a unit from one part to another. */
#define PRODUCT_TYPE_SPLIT_MODEL (product_split_model_get_type ())
G_DECLARE_FINAL_TYPE (ProductSplitModel, product_split_model, PRODUCT, SPLIT_MODEL, TsrModel)

G_END_DECLS
