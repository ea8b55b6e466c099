/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/product/model/product-state.h"

G_BEGIN_DECLS

/* The text of a puzzle: `13`, or in full `13; parts 4; unbounded; split 1 2 3 7`. */
extern const TsrNotation product_notation;
TsrState *product_text_parse (TsrReader *reader, GError **error);
char *product_text_serialize (const TsrState *state);

typedef enum
{
  PRODUCT_FIELD_N,
  PRODUCT_FIELD_K,
  PRODUCT_FIELD_UNBOUNDED,
  PRODUCT_FIELD_SPLIT,
  PRODUCT_N_FIELDS
} ProductField;

/* @state with one field set from what a person typed for it. */
TsrState *product_text_edit (const ProductState *state,
                             ProductField field,
                             const char *typed,
                             GError **error);

G_END_DECLS
