/* SPDX-License-Identifier: MIT */

#pragma once

#include "product-integer.h"

G_BEGIN_DECLS

/* As many as fit side by side in a picture, and whose moves fit on a page. */
#define PRODUCT_MAX_SPLIT_PARTS 16

/* Any split, part by part and in any order. With no parts it stands for "none". */
typedef struct
{
  guint n_parts;
  mpz_t parts[PRODUCT_MAX_SPLIT_PARTS];
} ProductSplit;

typedef struct
{
  guint from;
  guint to;
} ProductMove;

void product_split_init (ProductSplit *self);
void product_split_clear (ProductSplit *self);
void product_split_set (ProductSplit *self, const ProductSplit *other);
/* In ascending order. */
void product_split_set_level (ProductSplit *self, mpz_srcptr n, guint k);
/* A split that is far from level, with no zero if there can be none. */
void product_split_set_uneven (ProductSplit *self, mpz_srcptr n, guint k);

gboolean product_split_equal (const ProductSplit *self, const ProductSplit *other);
void product_split_sum (const ProductSplit *self, mpz_ptr sum);
void product_split_multiply (const ProductSplit *self, mpz_ptr product);
/* The parts in plain digits. */
char *product_split_join (const ProductSplit *self, const char *separator);

/* From the largest part to the smallest. FALSE if the parts are level. */
gboolean product_split_find_move (const ProductSplit *self, ProductMove *move);
/* A run of such unit moves that brings one part to its final size, so that k - 1 of them level any
 * split. FALSE if the parts are level, or there are none. */
gboolean product_split_find_stride (const ProductSplit *self, ProductMove *move, mpz_ptr amount);
void product_split_apply (ProductSplit *self, ProductMove move, mpz_srcptr amount);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ProductSplit, product_split_clear)

/* Declares a split with no parts that is freed at the end of its scope. */
#define PRODUCT_SPLIT(name)                                                                        \
  g_auto (ProductSplit) (name);                                                                    \
  product_split_init (&(name))

G_END_DECLS
