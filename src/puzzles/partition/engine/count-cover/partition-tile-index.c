/* SPDX-License-Identifier: MIT */

#include "partition-tile-index.h"

#include <string.h>

#define TILES_PER_SPEND 4096

void
partition_rows_fill (PartitionRow *subset, gsize n_tiles)
{
  guint64 *words = (guint64 *) subset;

  for (gsize i = 0; i < partition_rows_needed (n_tiles) * PARTITION_ROW_WORDS; i++)
    words[i] = 64 * i >= n_tiles ? 0 : G_MAXUINT64 >> (64 - MIN (n_tiles - 64 * i, 64));
}

static gboolean
lay_out (PartitionTileIndex *self, const PartitionTiles *tiles, gsize n_tiles, TsrBudget *budget)
{
  const gsize n_cells = partition_grid_count_cells (&tiles->grid);
  const gsize n_rows = partition_rows_needed (n_tiles);
  const gsize index_bytes = n_cells * n_rows * sizeof (PartitionRow);
  const gsize size =
      index_bytes + n_cells * sizeof (PartitionSpan) + n_tiles * tiles->n_words * sizeof (guint64);

  if (size <= self->storage.size)
    memset (self->storage.data, 0, index_bytes);
  else
    {
      partition_block_clear (&self->storage);
      if (!partition_block_try_init (&self->storage, budget, size))
        return FALSE;
    }

  self->n_tiles = n_tiles;
  self->n_rows = n_rows;
  self->holders = self->storage.data;
  self->sets = (guint64 *) (self->holders + n_cells * n_rows);
  self->spans = (PartitionSpan *) (self->sets + n_tiles * tiles->n_words);
  return TRUE;
}

static inline void
add_tile (PartitionTileIndex *self, gsize number, const guint64 *set, guint n_words)
{
  guint64 *word = (guint64 *) self->holders + number / 64;
  const guint64 mask = G_GUINT64_CONSTANT (1) << (number % 64);
  const gsize stride = self->n_rows * PARTITION_ROW_WORDS;

  partition_words_copy (self->sets + number * n_words, set, n_words);
  for (guint i = 0; i < n_words; i++)
    for (guint64 bits = set[i]; bits != 0; bits &= bits - 1)
      word[(64 * i + __builtin_ctzll (bits)) * stride] |= mask;
}

static inline gboolean
is_empty (const PartitionRow *row)
{
  return ((*row)[0] | (*row)[1] | (*row)[2] | (*row)[3]) == 0;
}

static void
find_spans (PartitionTileIndex *self, guint n_cells)
{
  for (guint cell = 0; cell < n_cells; cell++)
    {
      const PartitionRow *holders = self->holders + cell * self->n_rows;
      PartitionSpan span = { 0, self->n_rows };

      while (span.end > 0 && is_empty (&holders[span.end - 1]))
        span.end--;
      while (span.start < span.end && is_empty (&holders[span.start]))
        span.start++;
      self->spans[cell] = span;
    }
}

gboolean
partition_tile_index_fill (PartitionTileIndex *self,
                           const PartitionTiles *tiles,
                           const guint64 *sets,
                           const PartitionRow *subset,
                           gsize n_tiles,
                           TsrBudget *budget)
{
  const guint64 *words = (const guint64 *) subset;
  gsize number = 0;

  if (!lay_out (self, tiles, n_tiles, budget))
    return FALSE;

  for (gsize i = 0; number < n_tiles; i++)
    for (guint64 bits = words[i]; bits != 0; bits &= bits - 1)
      {
        add_tile (self, number++, sets + (64 * i + __builtin_ctzll (bits)) * tiles->n_words,
                  tiles->n_words);
        if (number % TILES_PER_SPEND == 0 && !tsr_budget_spend (budget, TILES_PER_SPEND))
          return FALSE;
      }
  find_spans (self, partition_grid_count_cells (&tiles->grid));
  return TRUE;
}

void
partition_tile_index_clear (PartitionTileIndex *self)
{
  partition_block_clear (&self->storage);
}
