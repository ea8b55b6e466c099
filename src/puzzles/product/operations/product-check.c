/* SPDX-License-Identifier: MIT */

/* Checks an answer by what makes it the best, and never by how it was found. */

#include <math.h>

#include "core/tsr-error.h"
#include "product-answer.h"

static gboolean
check_parts (const ProductBest *best, const ProductState *state, GError **error)
{
  PRODUCT_INTEGER (sum);
  PRODUCT_INTEGER (count);
  PRODUCT_INTEGER (gap);

  for (guint i = 0; i < best->n_groups; i++)
    {
      if (mpz_sgn (best->groups[i].size) < 0 || mpz_sgn (best->groups[i].count) <= 0)
        return tsr_fail_check (error, "a group is empty or negative");

      mpz_addmul (sum, best->groups[i].size, best->groups[i].count);
      mpz_add (count, count, best->groups[i].count);
    }

  if (mpz_cmp (sum, state->n) != 0 || mpz_cmp (count, state->k) != 0)
    return tsr_fail_check (error, "the parts are not a split of n into k");

  mpz_sub (gap, best->groups[best->n_groups - 1].size, best->groups[0].size);
  if (mpz_cmp_ui (gap, best->n_groups - 1) != 0)
    return tsr_fail_check (error, "moving a unit would raise the product");

  return TRUE;
}

/* With k free, no part may gain by being joined to another, cut in two or regrouped. */
static gboolean
check_best_k (const ProductBest *best, const ProductState *state, GError **error)
{
  for (guint i = 0; i < best->n_groups; i++)
    {
      const ProductGroup *group = &best->groups[i];
      gboolean joinable = mpz_cmp_ui (group->size, 2) < 0 && mpz_cmp_ui (state->k, 1) > 0;
      gboolean three_twos = mpz_cmp_ui (group->size, 2) == 0 && mpz_cmp_ui (group->count, 3) >= 0;
      gboolean two_fours = mpz_cmp_ui (group->size, 4) == 0 && mpz_cmp_ui (group->count, 2) >= 0;

      if (joinable || three_twos || two_fours || mpz_cmp_ui (group->size, 4) > 0)
        return tsr_fail_check (error, "another number of parts does better");
    }

  return TRUE;
}

/* Compares remainders, which needs no second expansion. */
static gboolean
check_expanded (const ProductAnswer *answer, GError **error)
{
  g_autofree char *digits = product_integer_to_string (answer->product);
  PRODUCT_INTEGER (prime);
  PRODUCT_INTEGER (power);
  PRODUCT_INTEGER (expected);

  mpz_set_str (prime, "170141183460469231731687303715884105727", 10);
  mpz_set_ui (expected, 1);
  for (guint i = 0; i < answer->best.n_groups; i++)
    {
      mpz_powm (power, answer->best.groups[i].size, answer->best.groups[i].count, prime);
      mpz_mul (expected, expected, power);
    }

  if (!mpz_congruent_p (answer->product, expected, prime))
    return tsr_fail_check (error, "the product is not that of the parts");
  if (mpz_cmp_ui (answer->n_digits, strlen (digits)) != 0)
    return tsr_fail_check (error, "the product has another number of digits");

  return TRUE;
}

/* In floating point, so to the last digit only while the count is below about 10¹². */
static gboolean
check_digit_count (const ProductAnswer *answer, GError **error)
{
  const double tolerance = 1e-12;
  double share = product_best_estimate_log10 (&answer->best, answer->n_digits);
  double one_digit = pow (10, -product_integer_log10 (answer->n_digits));

  if (share > 1 + tolerance || share < 1 - one_digit - tolerance)
    return tsr_fail_check (error, "the number of digits does not match the logarithm");

  return TRUE;
}

gboolean
product_answer_check (const TsrResult *result, GError **error)
{
  const ProductAnswer *answer = (const ProductAnswer *) result;
  const ProductState *state = (const ProductState *) result->state;

  return check_parts (&answer->best, state, error) &&
         (!state->best_k || check_best_k (&answer->best, state, error)) &&
         (answer->expanded ? check_expanded (answer, error) : check_digit_count (answer, error));
}
