/* SPDX-License-Identifier: MIT */

#pragma once

#include "product-answer.h"

G_BEGIN_DECLS

#define PRODUCT_MAX_PRINTED_RANGE 1000

/* The same question for each n of a range. The answers are worked out as they are written. */
typedef struct
{
  TsrResult base;
  ProductState *first;
  guint count;
  gboolean is_table;  /* its pages are the results, and not a worksheet with its key */
  gboolean has_steps; /* worked solutions follow the key */
} ProductRange;

extern const TsrOperation product_range_operation;

/* The checked result of @operation for the n at @index, from 0. */
TsrResult *product_range_solve (const ProductRange *self,
                                guint index,
                                const TsrOperation *operation,
                                GError **error);

G_END_DECLS
