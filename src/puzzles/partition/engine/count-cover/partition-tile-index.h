/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-tiles.h"

G_BEGIN_DECLS

/* Some of a grid's tiles, numbered in their order. A subset of them has a bit for each, in rows of
 * 256 that the processor handles at once. */

#define PARTITION_ROW_WORDS 4
#define PARTITION_ROW_TILES (64 * PARTITION_ROW_WORDS)

typedef guint64 PartitionRow __attribute__ ((vector_size (PARTITION_ROW_WORDS * sizeof (guint64)),
                                             aligned (sizeof (guint64))));

/* The rows that have a cell's tiles, which are few since tiles are sorted by their first cell. */
typedef struct
{
  guint32 start;
  guint32 end;
} PartitionSpan;

typedef struct
{
  gsize n_tiles;
  gsize n_rows;
  guint64 *sets;
  PartitionRow *holders; /* for each cell, the subset that holds it */
  PartitionSpan *spans;
  PartitionBlock storage;
} PartitionTileIndex;

/* Refills @self, which starts zeroed, with the @n_tiles of @sets that are in @subset. FALSE if
 * @budget stops, or refuses the memory. */
gboolean partition_tile_index_fill (PartitionTileIndex *self,
                                    const PartitionTiles *tiles,
                                    const guint64 *sets,
                                    const PartitionRow *subset,
                                    gsize n_tiles,
                                    TsrBudget *budget);
void partition_tile_index_clear (PartitionTileIndex *self);

static inline gsize
partition_rows_needed (gsize n_tiles)
{
  return (n_tiles + PARTITION_ROW_TILES - 1) / PARTITION_ROW_TILES;
}

/* Sets @subset to all of @n_tiles. */
void partition_rows_fill (PartitionRow *subset, gsize n_tiles);

G_END_DECLS
