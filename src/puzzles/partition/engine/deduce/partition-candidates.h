/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-grower.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 first;    /* where its cells start in the pool */
  guint32 stranded; /* once a sieve has dropped it: a cell that it would leave with no group */
} PartitionCandidate;

/* The valid groups that a position still allows: what deductions and searches reason about.
 * A sieve only moves those that it drops behind `n_live`, so putting that back undoes it. */
typedef struct
{
  PartitionGrid grid;
  PartitionTarget target;
  guint32 *pool;
  PartitionCandidate *items;
  guint n_live;
  guint32 *per_cell; /* after a tally: how many live ones hold each cell, */
  guint32 *per_edge; /* and how many hold both ends of each edge */

  /*< private >*/
  PartitionSide (*sides)[4];
  guint8 *n_sides;
  guint64 *stamps;
  guint64 stamp;
} PartitionCandidates;

/* Takes @pool, which has the cells of one group after another. @grid's cells must outlive it. */
PartitionCandidates *
partition_candidates_new (const PartitionGrid *grid, PartitionTarget target, GArray *pool);
/* All that keep @marks; NULL if they are too many to list in a moment, or if @budget stops. */
PartitionCandidates *partition_candidates_list (const PartitionGrid *grid,
                                                const guint8 *marks,
                                                const PartitionRegions *regions,
                                                TsrBudget *budget);
/* Only those that hold @region, or NULL likewise. */
GArray *partition_candidates_list_around (PartitionGrower *grower, guint region, TsrBudget *budget);
void partition_candidates_free (PartitionCandidates *self);

static inline const guint32 *
partition_candidates_get (const PartitionCandidates *self, guint index)
{
  return &self->pool[self->items[index].first];
}

gboolean partition_candidates_holds (const PartitionCandidates *self, guint index, guint cell);

/* Counts the live ones. */
void partition_candidates_tally (PartitionCandidates *self);

/* The sieves. Each drops the groups that… */
/* …go against a mark; */
void partition_candidates_drop_against (PartitionCandidates *self, const guint8 *marks);
/* …share a cell with @group; */
void partition_candidates_drop_meeting (PartitionCandidates *self, const guint32 *group);
/* …wall off a small area that cannot be cut into groups; */
void partition_candidates_drop_pocketing (PartitionCandidates *self,
                                          const guint8 *marks,
                                          TsrBudget *budget);
/* …leave no group for a cell beside them. A stopped @budget makes these two drop fewer. */
void partition_candidates_drop_stranding (PartitionCandidates *self, TsrBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionCandidates, partition_candidates_free)

G_END_DECLS
