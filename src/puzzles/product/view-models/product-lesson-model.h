/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* A range of n, to export as a worksheet or a table with the number of parts that is chosen. */
#define PRODUCT_TYPE_LESSON_MODEL (product_lesson_model_get_type ())
G_DECLARE_FINAL_TYPE (ProductLessonModel, product_lesson_model, PRODUCT, LESSON_MODEL, TsrModel)

G_END_DECLS
