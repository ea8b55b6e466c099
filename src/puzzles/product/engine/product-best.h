/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/product/model/product-integer.h"

G_BEGIN_DECLS

/* A longer product is only ever given as powers. */
#define PRODUCT_MAX_EXPANDED_DIGITS 10000

typedef struct
{
  mpz_t size;
  mpz_t count;
} ProductGroup;

/* The best split. Its parts differ by one at most, so any number of them fits in two groups,
 * which are in ascending order. */
typedef struct
{
  guint n_groups;
  ProductGroup groups[2];
} ProductBest;

void product_best_init (ProductBest *self, mpz_srcptr n, mpz_srcptr k);
void product_best_clear (ProductBest *self);

/* The number of parts that gives the largest product; the smaller one if two tie. */
void product_best_choose_k (mpz_ptr k, mpz_srcptr n);

/* Whether one part more does just as well, as 2 + 2 does in place of a 4. */
gboolean product_best_k_has_tie (mpz_srcptr n);

/* Exact, and never expands a long product. */
void product_best_count_digits (const ProductBest *self, mpz_ptr n_digits);
/* Only for a product that is known to be short enough. */
void product_best_expand (const ProductBest *self, mpz_ptr product);
/* The logarithm of the product to base 10, in units of @unit; 0 for a product of 0. */
double product_best_estimate_log10 (const ProductBest *self, mpz_srcptr unit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ProductBest, product_best_clear)

G_END_DECLS
