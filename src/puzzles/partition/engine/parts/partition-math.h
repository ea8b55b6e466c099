/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

/* The C library's log() and exp() round differently from one machine to the next, which would
 * change a seeded search. These use only the operations that IEEE 754 fixes. */

/* For a normal, positive @x, to about six digits. */
static inline double
partition_log (double x)
{
  guint64 bits;
  double mantissa;
  double t;
  int exponent;

  memcpy (&bits, &x, sizeof bits);
  exponent = (int) (bits >> 52) - 1023;
  bits = (bits & (G_MAXUINT64 >> 12)) | (G_GUINT64_CONSTANT (1023) << 52);
  memcpy (&mantissa, &bits, sizeof bits);
  t = (mantissa - G_SQRT2) / (mantissa + G_SQRT2);
  return (exponent + 0.5) * G_LN2 + t * (2 + t * t * (2.0 / 3 + t * t * 0.4));
}

/* For @x within ±700, to about six digits. */
static inline double
partition_exp (double x)
{
  const guint64 exponent = (guint64) (x / G_LN2 + 1023.5);
  const guint64 bits = exponent << 52;
  const double t = x - ((double) exponent - 1023) * G_LN2;
  double scale;

  memcpy (&scale, &bits, sizeof bits);
  return scale * (1 + t * (1 + t * (0.5 + t * (1.0 / 6 + t * (1.0 / 24 + t * (1.0 / 120))))));
}

static inline double
partition_dot (const double *a, const double *b, guint n)
{
  double sums[4] = { 0 };
  guint i = 0;

  for (; i + 4 <= n; i += 4)
    for (guint j = 0; j < 4; j++)
      sums[j] += a[i + j] * b[i + j];
  for (; i < n; i++)
    sums[0] += a[i] * b[i];
  return sums[0] + sums[1] + sums[2] + sums[3];
}

static inline void
partition_add_scaled (double *restrict to, const double *restrict from, double factor, guint n)
{
  for (gsize i = 0; i < n; i++)
    to[i] += factor * from[i];
}

/* Luby's lengths of attempts, 1 1 2 1 1 2 4 1..., which waste little whatever the best length is.
 */
static inline guint64
partition_luby (guint64 index)
{
  guint64 rank = index + 1;

  while ((rank & (rank + 1)) != 0)
    rank -= (G_GUINT64_CONSTANT (1) << (63 - __builtin_clzll (rank))) - 1;
  return (rank + 1) / 2;
}

G_END_DECLS
