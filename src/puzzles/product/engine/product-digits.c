/* SPDX-License-Identifier: MIT */

/* The number of digits of a product is 1 + ⌊Σ count · log₁₀ size⌋. The counts can have a thousand
 * digits themselves, so the sum is bracketed in fixed point, ever more finely, until both ends
 * have the same floor. */

#include "product-best.h"

#include <string.h>

/* bound_log10() is short by less than this many units in the last place: one for the bits that it
 * leaves out, and less than one for all its roundings, each of which counts half as much as the
 * one before. */
#define LOG_ERROR 2
#define SPARE_BITS 64

/* A lower bound on log₁₀ @value, with @precision bits after the point. Squaring a mantissa doubles
 * its logarithm, which brings the next bit before the point. */
static void
bound_log10 (mpz_ptr logarithm, mpz_srcptr value, mp_bitcnt_t precision)
{
  g_autofree char *digits = product_integer_to_string (value);
  gulong exponent = strlen (digits) - 1;
  PRODUCT_INTEGER (mantissa);
  PRODUCT_INTEGER (scale);
  PRODUCT_INTEGER (ten);

  mpz_ui_pow_ui (scale, 10, exponent);
  mpz_mul_2exp (mantissa, value, precision + SPARE_BITS);
  mpz_fdiv_q (mantissa, mantissa, scale);
  mpz_set_ui (ten, 10);
  mpz_mul_2exp (ten, ten, precision + SPARE_BITS);
  mpz_set_ui (logarithm, exponent);
  mpz_mul_2exp (logarithm, logarithm, precision);

  for (mp_bitcnt_t bit = precision; bit-- > 0;)
    {
      mpz_mul (mantissa, mantissa, mantissa);
      mpz_fdiv_q_2exp (mantissa, mantissa, precision + SPARE_BITS);
      if (mpz_cmp (mantissa, ten) >= 0)
        {
          mpz_setbit (logarithm, bit);
          mpz_fdiv_q_ui (mantissa, mantissa, 10);
        }
    }
}

static gboolean
bracket_exponent (const ProductBest *best, mp_bitcnt_t precision, mpz_ptr exponent)
{
  PRODUCT_INTEGER (logarithm);
  PRODUCT_INTEGER (high);

  mpz_set_ui (exponent, 0);
  for (guint i = 0; i < best->n_groups; i++)
    {
      bound_log10 (logarithm, best->groups[i].size, precision);
      mpz_addmul (exponent, logarithm, best->groups[i].count);
      mpz_addmul_ui (high, best->groups[i].count, LOG_ERROR);
    }

  mpz_add (high, high, exponent);
  mpz_fdiv_q_2exp (high, high, precision);
  mpz_fdiv_q_2exp (exponent, exponent, precision);
  return mpz_cmp (exponent, high) == 0;
}

/* No bracket ever settles a logarithm that is a whole number, as that of 4 × 5 × 5 is. */
static gboolean
is_power_of_ten (const ProductBest *best, mpz_ptr exponent)
{
  PRODUCT_INTEGER (five);
  PRODUCT_INTEGER (n_twos);
  PRODUCT_INTEGER (rest);

  mpz_set_ui (five, 5);
  mpz_set_ui (exponent, 0);
  for (guint i = 0; i < best->n_groups; i++)
    {
      const ProductGroup *group = &best->groups[i];
      mp_bitcnt_t twos = mpz_scan1 (group->size, 0);

      mpz_addmul_ui (n_twos, group->count, twos);
      mpz_fdiv_q_2exp (rest, group->size, twos);
      mpz_addmul_ui (exponent, group->count, mpz_remove (rest, rest, five));
      if (mpz_cmp_ui (rest, 1) != 0)
        return FALSE;
    }

  return mpz_cmp (n_twos, exponent) == 0;
}

void
product_best_count_digits (const ProductBest *self, mpz_ptr n_digits)
{
  mp_bitcnt_t precision = SPARE_BITS + MAX (mpz_sizeinbase (self->groups[0].count, 2),
                                            mpz_sizeinbase (self->groups[1].count, 2));

  if (mpz_sgn (self->groups[0].size) == 0)
    mpz_set_ui (n_digits, 0);
  else if (!is_power_of_ten (self, n_digits))
    while (!bracket_exponent (self, precision, n_digits))
      precision *= 2;

  mpz_add_ui (n_digits, n_digits, 1);
}
