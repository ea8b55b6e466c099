/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-tiles.h"

G_BEGIN_DECLS

/* The inner loops of exact cover, over arrays of tiles. None branches on the data. */

#define PARTITION_MAX_PLANES 24

/* How many tiles hold each cell, as binary numbers with one set of cells for each digit. */
typedef struct
{
  guint n_planes;
  guint64 planes[PARTITION_MAX_PLANES][PARTITION_TILES_MAX_WORDS];
} PartitionCensus;

/* Copies the tiles that miss @taken, and returns how many. */
PARTITION_INLINE gsize
partition_tile_sets_filter (const guint64 *restrict tiles,
                            gsize n_tiles,
                            const guint64 *restrict taken,
                            guint64 *restrict kept,
                            guint n_words)
{
  gsize n_kept = 0;

  for (gsize t = 0; t < n_tiles; t++, tiles += n_words)
    {
      guint64 overlap = 0;

      for (guint i = 0; i < n_words; i++)
        {
          overlap |= tiles[i] & taken[i];
          kept[n_kept * n_words + i] = tiles[i];
        }
      n_kept += overlap == 0;
    }
  return n_kept;
}

/* Moves the tiles that hold @bit to @holders, which has room for one more, and closes the gaps. */
PARTITION_INLINE void
partition_tile_sets_split (
    guint64 *tiles, gsize n_tiles, guint bit, guint64 *restrict holders, guint n_words)
{
  guint64 *others = tiles;

  for (gsize t = 0; t < n_tiles; t++, tiles += n_words)
    {
      const gsize holds = tiles[bit / 64] >> (bit % 64) & 1;

      for (guint i = 0; i < n_words; i++)
        others[i] = holders[i] = tiles[i];
      holders += holds * n_words;
      others += (1 - holds) * n_words;
    }
}

/* Adds @a and @b to the one-bit counters in @sum, and returns the carries. */
PARTITION_INLINE guint64
partition_carry_save (guint64 *sum, guint64 a, guint64 b)
{
  const guint64 odd = a ^ b;
  const guint64 carry = (a & b) | (odd & *sum);

  *sum ^= odd;
  return carry;
}

/* Harley and Seal's adder. It takes the tiles eight at a time, so zeros must pad them. */
PARTITION_INLINE void
partition_census_take (PartitionCensus *self, const guint64 *tiles, gsize n_tiles, guint n_words)
{
  const guint n_planes = MAX (g_bit_storage (n_tiles), 3);

  self->n_planes = n_planes;
  for (guint i = 0; i < n_words; i++)
    {
      guint64 ones = 0;
      guint64 twos = 0;
      guint64 fours = 0;

      for (guint plane = 3; plane < n_planes; plane++)
        self->planes[plane][i] = 0;
      for (gsize t = 0; t < n_tiles; t += 8)
        {
          const guint64 *word = tiles + t * n_words + i;
          const guint64 a = partition_carry_save (&ones, word[0], word[n_words]);
          const guint64 b = partition_carry_save (&ones, word[2 * n_words], word[3 * n_words]);
          const guint64 c = partition_carry_save (&ones, word[4 * n_words], word[5 * n_words]);
          const guint64 d = partition_carry_save (&ones, word[6 * n_words], word[7 * n_words]);
          const guint64 low = partition_carry_save (&twos, a, b);
          guint64 carry = partition_carry_save (&fours, low, partition_carry_save (&twos, c, d));

          for (guint plane = 3; plane < n_planes; plane++)
            carry = partition_carry_save (&self->planes[plane][i], carry, 0);
        }
      self->planes[0][i] = ones;
      self->planes[1][i] = twos;
      self->planes[2][i] = fours;
    }
}

/* Narrows @cells to those with the fewest tiles, and returns that number. */
PARTITION_INLINE gsize
partition_census_keep_rarest (const PartitionCensus *self, guint64 *cells, guint n_words)
{
  gsize fewest = 0;

  for (guint plane = self->n_planes; plane-- > 0;)
    {
      guint64 any_clear = 0;

      for (guint i = 0; i < n_words; i++)
        any_clear |= cells[i] & ~self->planes[plane][i];
      for (guint i = 0; i < n_words; i++)
        cells[i] &= ~(self->planes[plane][i] & -(guint64) (any_clear != 0));
      fewest = 2 * fewest + (any_clear == 0);
    }
  return fewest;
}

G_END_DECLS
