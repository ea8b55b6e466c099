/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"
#include "puzzles/product/engine/product-best.h"
#include "puzzles/product/model/product-state.h"

G_BEGIN_DECLS

typedef struct
{
  TsrResult base;
  ProductBest best;
  mpz_t n_digits;
  gboolean expanded; /* whether @product is set */
  mpz_t product;
} ProductAnswer;

extern const TsrOperation product_solve_operation;

/* The parts and the product in full; NULL if the headline leaves no digit out. */
char *product_answer_spell_out (const ProductAnswer *self);

/* In plain digits, or where that would be too long, with counts or powers. */
char *product_answer_dup_parts (const ProductAnswer *self);
char *product_answer_dup_product (const ProductAnswer *self);

/* The pieces of that operation, for results that start with a ProductAnswer. */
gpointer product_answer_new (const TsrJob *job, gsize size);
void product_answer_describe (TsrResult *result);
void product_answer_clear (TsrResult *result);
gboolean product_answer_check (const TsrResult *result, GError **error);
void product_answer_add_members (const ProductAnswer *self, JsonBuilder *builder);
void product_answer_append_text (const ProductAnswer *self, GString *text);

G_END_DECLS
