/* SPDX-License-Identifier: MIT */

#include "product-best.h"

void
product_best_init (ProductBest *self, mpz_srcptr n, mpz_srcptr k)
{
  ProductGroup *small = &self->groups[0];
  ProductGroup *large = &self->groups[1];

  mpz_inits (small->size, small->count, large->size, large->count, NULL);
  mpz_fdiv_qr (small->size, large->count, n, k);
  mpz_sub (small->count, k, large->count);
  mpz_add_ui (large->size, small->size, 1);
  self->n_groups = mpz_sgn (large->count) > 0 ? 2 : 1;
}

void
product_best_clear (ProductBest *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->groups); i++)
    mpz_clears (self->groups[i].size, self->groups[i].count, NULL);
}

void
product_best_choose_k (mpz_ptr k, mpz_srcptr n)
{
  /* All threes, with one 2 or one 4 for the remainder. */
  mpz_add_ui (k, n, 1);
  mpz_fdiv_q_ui (k, k, 3);
  if (mpz_sgn (k) == 0)
    mpz_set_ui (k, 1);
}

void
product_best_expand (const ProductBest *self, mpz_ptr product)
{
  PRODUCT_INTEGER (power);

  mpz_set_ui (product, 1);
  for (guint i = 0; i < self->n_groups; i++)
    {
      const ProductGroup *group = &self->groups[i];

      /* Zeros and ones can be too many for an exponent. */
      if (mpz_cmp_ui (group->size, 1) <= 0)
        mpz_set (power, group->size);
      else
        mpz_pow_ui (power, group->size, mpz_get_ui (group->count));
      mpz_mul (product, product, power);
    }
}

double
product_best_estimate_log10 (const ProductBest *self, mpz_srcptr unit)
{
  double sum = 0;

  for (guint i = 0; i < self->n_groups; i++)
    if (mpz_cmp_ui (self->groups[i].size, 1) > 0)
      sum += product_integer_ratio (self->groups[i].count, unit) *
             product_integer_log10 (self->groups[i].size);

  return sum;
}

gboolean
product_best_k_has_tie (mpz_srcptr n)
{
  return mpz_fdiv_ui (n, 3) == 1 && mpz_cmp_ui (n, 1) > 0;
}
