/* SPDX-License-Identifier: MIT */

#include "product-integer.h"

#include <math.h>

char *
product_integer_to_string (mpz_srcptr self)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (self, 10) + 2), 10, self);
}

void
product_integer_add_to_json (JsonBuilder *builder, const char *name, mpz_srcptr value)
{
  g_autofree char *digits = value != NULL ? product_integer_to_string (value) : NULL;

  tsr_json_add_string (builder, name, digits);
}

double
product_integer_ratio (mpz_srcptr part, mpz_srcptr whole)
{
  long part_exponent, whole_exponent;
  double part_mantissa = mpz_get_d_2exp (&part_exponent, part);
  double whole_mantissa = mpz_get_d_2exp (&whole_exponent, whole);

  if (mpz_sgn (whole) == 0)
    return 0;

  return scalbln (part_mantissa / whole_mantissa, part_exponent - whole_exponent);
}

double
product_integer_log10 (mpz_srcptr self)
{
  long exponent;
  double mantissa = mpz_get_d_2exp (&exponent, self);

  return log10 (2 * mantissa) + (double) (exponent - 1) * log10 (2);
}
