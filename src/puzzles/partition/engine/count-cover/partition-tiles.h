/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/count/partition-block.h"
#include "puzzles/partition/engine/count/partition-words.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

#define PARTITION_TILES_MAX_WORDS 40
#define PARTITION_TILES_MAX_CELLS (64 * PARTITION_TILES_MAX_WORDS)
#define PARTITION_DIGIT_BITS 4

/* All valid groups of a grid, as sets of bits in the order of partition-sweep.h. */
typedef struct
{
  PartitionGrid grid;
  PartitionTarget target;
  guint width;
  guint n_words;
  gsize n_tiles;
  PartitionBlock sets;
  guint16 cell_of_bit[PARTITION_TILES_MAX_CELLS];
  guint16 bit_of_cell[PARTITION_TILES_MAX_CELLS];
  guint64 cells[PARTITION_TILES_MAX_WORDS];
  guint64 digit_bits[PARTITION_DIGIT_BITS][PARTITION_TILES_MAX_WORDS];
  /* The cells that some tile joins to the next in their line, and to the one in the next line. */
  guint64 joins_along[PARTITION_TILES_MAX_WORDS];
  guint64 joins_across[PARTITION_TILES_MAX_WORDS];
} PartitionTiles;

/* FALSE if the groups are so few or so large that other methods do better. */
gboolean partition_tiles_are_promising (const PartitionGrid *grid);
/* NULL if @grid is too large, its groups are too many, or @budget stops. Finding them may take
 * @max_work. The cells of @grid and @budget must outlive it. */
PartitionTiles *
partition_tiles_new (const PartitionGrid *grid, TsrBudget *budget, guint64 max_work);
void partition_tiles_free (PartitionTiles *self);

/* Whether @pocket has the size and sum of a whole number of groups. */
gboolean partition_tiles_is_balanced (const PartitionTiles *self, const guint64 *pocket);

/* Sets @pocket to the part of @cells, which are not empty, that tiles can join to the first. */
PARTITION_INLINE void
partition_tiles_flood (const PartitionTiles *self,
                       const guint64 *cells,
                       guint64 *pocket,
                       guint n_words)
{
  const guint width = self->width;
  gboolean has_seed = FALSE;
  guint64 gained;

  for (guint i = 0; i < n_words; i++)
    {
      pocket[i] = has_seed ? 0 : cells[i] & -cells[i];
      has_seed |= cells[i] != 0;
    }

  do
    {
      gained = 0;
      for (guint i = 0; i < n_words; i++)
        {
          const guint64 own = pocket[i];
          guint64 along = own >> 1;
          guint64 across = own >> width;
          guint64 reached = (own & self->joins_along[i]) << 1 | (own & self->joins_across[i])
                                                                    << width;

          if (i > 0)
            reached |= (pocket[i - 1] & self->joins_along[i - 1]) >> 63 |
                       (pocket[i - 1] & self->joins_across[i - 1]) >> (64 - width);
          if (i + 1 < n_words)
            {
              along |= pocket[i + 1] << 63;
              across |= pocket[i + 1] << (64 - width);
            }
          reached |= (along & self->joins_along[i]) | (across & self->joins_across[i]);
          gained |= reached & cells[i] & ~own;
          pocket[i] |= reached & cells[i];
        }
    }
  while (gained != 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionTiles, partition_tiles_free)

G_END_DECLS
