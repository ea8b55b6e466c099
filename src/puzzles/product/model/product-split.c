/* SPDX-License-Identifier: MIT */

#include "product-split.h"

void
product_split_init (ProductSplit *self)
{
  self->n_parts = 0;
  for (guint i = 0; i < PRODUCT_MAX_SPLIT_PARTS; i++)
    mpz_init (self->parts[i]);
}

void
product_split_clear (ProductSplit *self)
{
  for (guint i = 0; i < PRODUCT_MAX_SPLIT_PARTS; i++)
    mpz_clear (self->parts[i]);
}

void
product_split_set (ProductSplit *self, const ProductSplit *other)
{
  self->n_parts = other->n_parts;
  for (guint i = 0; i < other->n_parts; i++)
    mpz_set (self->parts[i], other->parts[i]);
}

void
product_split_set_level (ProductSplit *self, mpz_srcptr n, guint k)
{
  self->n_parts = k;
  for (guint i = 0; i < k; i++)
    {
      mpz_add_ui (self->parts[i], n, i);
      mpz_fdiv_q_ui (self->parts[i], self->parts[i], k);
    }
}

void
product_split_set_uneven (ProductSplit *self, mpz_srcptr n, guint k)
{
  guint least = mpz_cmp_ui (n, k) >= 0 ? 1 : 0;
  guint sum_of_squares = k * (k + 1) * (2 * k + 1) / 6;
  PRODUCT_INTEGER (spare);

  self->n_parts = k;
  mpz_sub_ui (spare, n, least * k);
  mpz_set (self->parts[k - 1], n);
  for (guint i = 0; i + 1 < k; i++)
    {
      mpz_mul_ui (self->parts[i], spare, (i + 1) * (i + 1));
      mpz_fdiv_q_ui (self->parts[i], self->parts[i], sum_of_squares);
      mpz_add_ui (self->parts[i], self->parts[i], least);
      mpz_sub (self->parts[k - 1], self->parts[k - 1], self->parts[i]);
    }
}

gboolean
product_split_equal (const ProductSplit *self, const ProductSplit *other)
{
  gboolean equal = self->n_parts == other->n_parts;

  for (guint i = 0; equal && i < self->n_parts; i++)
    equal = mpz_cmp (self->parts[i], other->parts[i]) == 0;

  return equal;
}

void
product_split_sum (const ProductSplit *self, mpz_ptr sum)
{
  mpz_set_ui (sum, 0);
  for (guint i = 0; i < self->n_parts; i++)
    mpz_add (sum, sum, self->parts[i]);
}

void
product_split_multiply (const ProductSplit *self, mpz_ptr product)
{
  mpz_set_ui (product, 1);
  for (guint i = 0; i < self->n_parts; i++)
    mpz_mul (product, product, self->parts[i]);
}

char *
product_split_join (const ProductSplit *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_parts; i++)
    {
      g_autofree char *part = product_integer_to_string (self->parts[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? separator : "", part);
    }

  return g_string_free (text, FALSE);
}

static ProductMove
find_extremes (const ProductSplit *self)
{
  ProductMove move = { 0, 0 };

  for (guint i = 1; i < self->n_parts; i++)
    {
      if (mpz_cmp (self->parts[i], self->parts[move.from]) >= 0)
        move.from = i;
      if (mpz_cmp (self->parts[i], self->parts[move.to]) < 0)
        move.to = i;
    }

  return move;
}

gboolean
product_split_find_move (const ProductSplit *self, ProductMove *move)
{
  PRODUCT_INTEGER (gap);

  *move = find_extremes (self);
  mpz_sub (gap, self->parts[move->from], self->parts[move->to]);
  return mpz_cmp_ui (gap, 1) > 0;
}

/* How well a part suits being one of the larger ones at the end. A part that has a final size
 * already should keep it. */
static guint
rate_claim (mpz_srcptr over_small)
{
  if (mpz_cmp_ui (over_small, 1) >= 0)
    return mpz_cmp_ui (over_small, 1) == 0 ? 3 : 2;

  return mpz_sgn (over_small) < 0 ? 1 : 0;
}

/* By how much each part is above its final size. */
static void
find_excess (const ProductSplit *self, ProductSplit *excess)
{
  guint claims[PRODUCT_MAX_SPLIT_PARTS] = { 0 };
  gulong n_large;
  PRODUCT_INTEGER (small);

  product_split_sum (self, small);
  n_large = mpz_fdiv_q_ui (small, small, self->n_parts);
  excess->n_parts = self->n_parts;
  for (guint i = 0; i < self->n_parts; i++)
    {
      mpz_sub (excess->parts[i], self->parts[i], small);
      claims[i] = rate_claim (excess->parts[i]);
    }

  for (guint claim = 4; claim-- > 0;)
    for (guint i = self->n_parts; i-- > 0 && n_large > 0;)
      if (claims[i] == claim)
        {
          mpz_sub_ui (excess->parts[i], excess->parts[i], 1);
          n_large--;
        }
}

gboolean
product_split_find_stride (const ProductSplit *self, ProductMove *move, mpz_ptr amount)
{
  PRODUCT_SPLIT (excess);

  if (self->n_parts == 0)
    return FALSE;

  find_excess (self, &excess);
  *move = find_extremes (&excess);
  mpz_neg (amount, excess.parts[move->to]);
  if (mpz_cmp (excess.parts[move->from], amount) < 0)
    mpz_set (amount, excess.parts[move->from]);

  return mpz_sgn (amount) > 0;
}

void
product_split_apply (ProductSplit *self, ProductMove move, mpz_srcptr amount)
{
  mpz_sub (self->parts[move.from], self->parts[move.from], amount);
  mpz_add (self->parts[move.to], self->parts[move.to], amount);
}
