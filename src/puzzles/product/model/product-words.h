/* SPDX-License-Identifier: MIT */

#pragma once

#include "product-state.h"
#include "puzzles/product/engine/product-best.h"

G_BEGIN_DECLS

/* Numbers, formulas and sentences for people. A long number loses its middle digits, and a formula
 * stays left to right in any sentence. */

/* The product for the largest bounded n has 26 digits, and is shown whole. */
#define PRODUCT_MAX_SHOWN_DIGITS 27
#define PRODUCT_LEVELLING_IDENTITY "(x − 1)(y + 1) = xy + (x − y − 1)"

char *product_words_number (mpz_srcptr value);
/* For a label with room for about @max_digits. */
char *product_words_brief (mpz_srcptr value, guint max_digits);
/* Where size matters more than the last digits: a long number is rounded, as in 1.180 × 10²⁸. */
char *product_words_magnitude (mpz_srcptr value, guint max_digits);
char *product_words_power_of_ten (guint exponent);

/* 13 = 4 + 4 + 5, or with counts: 100 = 32 × 3 + 4 */
char *product_words_sum (const ProductBest *best, mpz_srcptr n);
/* 4 × 4 × 5 = 80, or with powers: 3³² × 4. @product can be NULL. */
char *product_words_powers (const ProductBest *best, mpz_srcptr product);
/* 1 × 3 × 9 = 27 */
char *product_words_split (const ProductSplit *split);

char *product_words_question (const ProductState *state);
/* How the state's own split compares with the best. */
char *product_words_comparison (const ProductState *state);
/* Why moving one unit makes the product of those two parts rise. */
char *product_words_move (const ProductSplit *split, ProductMove move);
char *product_words_levelling_limit (void);

G_END_DECLS
