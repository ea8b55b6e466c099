/* SPDX-License-Identifier: MIT */

#pragma once

#include <gmp.h>

#include "core/tsr-random.h"

G_BEGIN_DECLS

/* Sets of cells, keys and counts are all short arrays of words, least significant first. Where the
 * length is a constant, forced inlining turns these loops into straight code. */
#define PARTITION_INLINE static inline __attribute__ ((always_inline))

PARTITION_INLINE void
partition_words_copy (guint64 *to, const guint64 *from, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    to[i] = from[i];
}

PARTITION_INLINE gboolean
partition_words_equal (const guint64 *a, const guint64 *b, guint n_words)
{
  guint64 difference = 0;

  for (guint i = 0; i < n_words; i++)
    difference |= a[i] ^ b[i];
  return difference == 0;
}

PARTITION_INLINE guint64
partition_words_hash (const guint64 *words, guint n_words, guint64 salt)
{
  for (guint i = 0; i < n_words; i++)
    salt = tsr_hash_mix (salt + words[i]);
  return salt;
}

/* FALSE if the sum does not fit. */
PARTITION_INLINE gboolean
partition_words_add (guint64 *sum, const guint64 *term, guint n_words)
{
  gboolean carry = FALSE;

  for (guint i = 0; i < n_words; i++)
    {
      const gboolean wrapped = __builtin_add_overflow (sum[i], (guint64) carry, &sum[i]);

      carry = __builtin_add_overflow (sum[i], term[i], &sum[i]) || wrapped;
    }
  return !carry;
}

static inline void
partition_words_to_number (const guint64 *words, guint n_words, mpz_t number)
{
  mpz_import (number, n_words, -1, sizeof (guint64), 0, 0, words);
}

G_END_DECLS
