/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "core/tsr-random.h"
#include "puzzles/partition/model/partition-marks.h"

G_BEGIN_DECLS

/* A cut of a grid into connected groups of equal size, whatever their sums, that changes shape
 * by trading cells between neighbours. */
typedef struct
{
  PartitionGrid grid;
  guint size;
  guint32 *labels;
  guint32 *members; /* the cells of one group after another */

  /*< private >*/
  guint32 *queue;
} PartitionTiling;

/* Two cells that belong to different groups. */
typedef struct
{
  guint a, b;
} PartitionTrade;

/* Copies @labels, in which each group has @size cells. */
PartitionTiling *
partition_tiling_new (const PartitionGrid *grid, guint size, const guint32 *labels);
/* Irregular groups on a grid with no holes. */
PartitionTiling *
partition_tiling_new_random (const PartitionGrid *grid, guint size, TsrRandom *random);
/* Any cut of the cells of @grid, always the same. NULL if there is none, or if @budget stops. */
PartitionTiling *partition_tiling_new_for_outline (const PartitionGrid *grid, TsrBudget *budget);
void partition_tiling_free (PartitionTiling *self);

static inline const guint32 *
partition_tiling_get_group (const PartitionTiling *self, guint group)
{
  return &self->members[(gsize) group * self->size];
}

/* Draws two cells, each of which touches the other's group. It fails often. */
gboolean
partition_tiling_draw_trade (const PartitionTiling *self, TsrRandom *random, PartitionTrade *trade);
/* Swaps them, unless that would break a group in two. */
gboolean partition_tiling_trade (PartitionTiling *self, PartitionTrade trade);

/* Makes many random trades, but takes back @thinning percent of those that make groups plumper. */
void partition_tiling_shuffle (PartitionTiling *self, guint thinning, TsrRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionTiling, partition_tiling_free)

G_END_DECLS
