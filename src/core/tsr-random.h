/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SplitMix64. GRand is too slow for the inner loop of a search, and an environment variable
 * changes its sequence, whereas a seed must give the same puzzle everywhere and in every release.
 */
typedef struct
{
  guint64 state;
} TsrRandom;

static inline guint64
tsr_hash_mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Each @stream of one @seed is an unrelated sequence: one for each thread, attempt or card. */
static inline TsrRandom
tsr_random_seeded (guint64 seed, guint64 stream)
{
  return (TsrRandom){ tsr_hash_mix (tsr_hash_mix (seed + 1) + stream) };
}

static inline guint64
tsr_random_next (TsrRandom *self)
{
  self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return tsr_hash_mix (self->state);
}

/* From 0 to @bound - 1. */
static inline guint32
tsr_random_below (TsrRandom *self, guint32 bound)
{
  return (guint32) (((tsr_random_next (self) >> 32) * bound) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double
tsr_random_unit (TsrRandom *self)
{
  return (double) (tsr_random_next (self) >> 11) * 0x1p-53;
}

void tsr_random_shuffle (TsrRandom *self, gpointer items, guint32 n_items, gsize item_size);

G_END_DECLS
