/* SPDX-License-Identifier: MIT */

#pragma once

#include "product-answer.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* Levelling by strides takes fewer moves than there are parts. */
#define PRODUCT_MAX_STEPS PRODUCT_MAX_SPLIT_PARTS

typedef struct
{
  ProductMove move; /* what led here; the first step has an amount of 0 */
  mpz_t amount;
  ProductSplit split;
} ProductStep;

/* The way from the state's start to the answer: unit by unit if that fits on a page, and else in
 * strides. With too many parts to level there are no steps. */
typedef struct
{
  ProductAnswer answer;
  guint n_steps;
  ProductStep steps[PRODUCT_MAX_STEPS];
} ProductSteps;

extern const TsrOperation product_steps_operation;
/* Its result as a one-page worked solution. */
extern const TsrFigure product_worksheet_figure;

G_END_DECLS
