/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-tile-index.h"

G_BEGIN_DECLS

/* One thread's way down the tree of an exact cover. Each depth has the subset of an index's tiles
 * that still fit, and branches on a cell that few of them hold. */

typedef struct
{
  guint64 left[PARTITION_TILES_MAX_WORDS]; /* the cells to cover */
  PartitionBlock choices;                  /* the tiles that hold the cell to branch on */
  gsize n_choices;
  gsize n_tried;

  const PartitionTileIndex *index; /* its own, or that of an earlier depth */
  PartitionTileIndex own_roster;
  PartitionBlock fitting;
  gsize n_fitting;
  guint64 work_before;
} PartitionFork;

typedef struct
{
  const PartitionTiles *tiles;
  TsrBudget *budget;
  PartitionFork *forks; /* for each depth: the number of tiles put down */
  guint64 work;
  gboolean is_over; /* the budget has stopped, or the caller has set it */

  PartitionBlock storage;
  guint64 work_charged;
  guint64 work_reported;
} PartitionCoverSearch;

/* FALSE, and over, if memory runs out. */
gboolean partition_cover_search_init (PartitionCoverSearch *self,
                                      const PartitionTiles *tiles,
                                      TsrBudget *budget);
void partition_cover_search_clear (PartitionCoverSearch *self);

void partition_cover_search_spend (PartitionCoverSearch *self, guint units);
/* Reaches @depth by @tile, which is NULL for depth 0. FALSE if it is over, or if some pocket of the
 * cells left has the wrong size or sum. Otherwise, at the last depth, they are a valid group. */
gboolean
partition_cover_search_enter (PartitionCoverSearch *self, guint depth, const guint64 *tile);
/* Finds the choices at the @depth that @tile has just reached. */
void partition_cover_search_branch (PartitionCoverSearch *self, guint depth, const guint64 *tile);
/* TRUE now and then, when it is time to report progress. */
gboolean partition_cover_search_is_report_due (PartitionCoverSearch *self);
/* How much of the tree lies before this @depth, if all choices were alike. */
double partition_cover_search_get_fraction (const PartitionCoverSearch *self, guint depth);

static inline guint64 *
partition_cover_search_get_choice (const PartitionCoverSearch *self, guint depth, gsize index)
{
  return (guint64 *) self->forks[depth].choices.data + index * self->tiles->n_words;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionCoverSearch, partition_cover_search_clear)

G_END_DECLS
