/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-puzzle.h"
#include "product-split.h"

G_BEGIN_DECLS

#define PRODUCT_MAX_N 1000000000
#define PRODUCT_MAX_UNBOUNDED_DIGITS 1000
#define PRODUCT_DEFAULT_K 3

typedef enum
{
  PRODUCT_VIEW_ANSWER,
  PRODUCT_VIEW_LEVELLING,
  PRODUCT_VIEW_PARTS,
} ProductView;

typedef struct
{
  TsrState base;
  mpz_t n;
  mpz_t k;
  gboolean best_k; /* k follows n */
  gboolean unbounded;
  ProductView view;
  /* Splits of n into k parts: the one that the user chose, and where their moves have led from it.
   * Both have no parts until one is chosen. */
  ProductSplit start;
  ProductSplit split;
  /* In their place while k is free: a split of n that the user tried, into another number of parts.
   */
  ProductSplit attempt;
} ProductState;

extern const TsrPuzzle product_puzzle;
/* By ProductView, as options and documents name them. */
extern const char *const product_view_names[];

/* To make a state, take a copy of one (or of NULL, for n = 1 in three parts), change it, and pass
 * it through product_state_finish(), which works out k and drops splits that no longer fit. */
ProductState *product_state_copy (const ProductState *self);
TsrState *product_state_finish (ProductState *self);
void product_state_clear (TsrState *state);

/* Whether @value is one that n and k may have. */
gboolean product_is_in_range (mpz_srcptr value, gboolean unbounded);
/* Whether k is small enough to have a ProductSplit. */
gboolean product_state_can_level (const ProductState *self);
/* An uneven split stands in until the user chooses one. With too many parts they give none. */
void product_state_get_start (const ProductState *self, ProductSplit *start);
void product_state_get_split (const ProductState *self, ProductSplit *split);

/* The split that the user has given, whichever of the two it is. */
const ProductSplit *product_state_get_own_split (const ProductState *self);

TsrState *product_state_with_start (const ProductState *self, const ProductSplit *start);
/* NULL if the part to take from is too small. */
TsrState *product_state_with_move (const ProductState *self, ProductMove move, mpz_srcptr amount);

void product_state_save (const TsrState *state, JsonBuilder *builder);
TsrState *product_state_load (JsonObject *object, GError **error);

static inline void
product_state_unref (ProductState *self)
{
  tsr_state_unref (&self->base);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ProductState, product_state_unref)

G_END_DECLS
