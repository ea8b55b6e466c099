/* SPDX-License-Identifier: MIT */

#pragma once

#include <gmp.h>

#include "core/io/tsr-json.h"

G_BEGIN_DECLS

static inline void
product_integer_clear (mpz_t *self)
{
  mpz_clear (*self);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (mpz_t, product_integer_clear)

/* Declares an integer that starts at 0 and is freed at the end of its scope. */
#define PRODUCT_INTEGER(name)                                                                      \
  g_auto (mpz_t) (name);                                                                           \
  mpz_init (name)

char *product_integer_to_string (mpz_srcptr self);
/* As a string, or as null for NULL. */
void product_integer_add_to_json (JsonBuilder *builder, const char *name, mpz_srcptr value);
/* @part / @whole for numbers too large for a double; 0 when @whole is. */
double product_integer_ratio (mpz_srcptr part, mpz_srcptr whole);
/* @self is positive. */
double product_integer_log10 (mpz_srcptr self);

G_END_DECLS
