/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-catalog.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"
#include "puzzles/partition/engine/parts/partition-pockets.h"
#include "puzzles/partition/model/partition-game.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 option;
  guint32 stranded; /* once a filter has dropped it: a site that it would leave with no group */
} PartitionCandidate;

/* The options of a catalog that a position still allows: what deductions reason about. A filter
 * only moves those that it drops behind `n_live`, so putting that back undoes it. */
typedef struct
{
  PartitionPiece whole;
  guint8 *marks; /* those of its field, to which deductions may add */
  PartitionCatalog catalog;
  PartitionCandidate *items;
  guint n_live;
  guint32 *per_site;      /* after a tally: how many live ones hold each site, */
  guint32 (*per_side)[2]; /* and how many also hold the one to its right, and the one below */

  /*< private >*/
  PartitionJob job;
  guint8 *inside; /* for each site: it is a hole, or in the group that is being looked at */
  PartitionPockets pockets;
} PartitionCandidates;

/* With none yet. @problem is as for partition_piece_init_whole(), and so is NULL. */
PartitionCandidates *partition_candidates_new (const PartitionProblem *problem, TsrBudget *budget);
void partition_candidates_free (PartitionCandidates *self);

/* Makes all options of the catalog live. */
void partition_candidates_revive (PartitionCandidates *self);
/* Lists all groups that keep the marks, or unless @site is 0 those that hold it. FALSE if they are
 * too many to list in a moment, or if the budget stops. */
gboolean partition_candidates_list (PartitionCandidates *self, guint32 site);

static inline const guint32 *
partition_candidates_get (const PartitionCandidates *self, guint index)
{
  return partition_catalog_get_sites (&self->catalog, self->items[index].option);
}

gboolean partition_candidates_holds (const PartitionCandidates *self, guint index, guint32 site);

/* Counts the live ones. */
void partition_candidates_tally (PartitionCandidates *self);

/* Drops the groups that @level rules out beyond the level before it, and tallies. A stopped budget
 * makes it drop fewer. */
void partition_candidates_filter (PartitionCandidates *self, PartitionDifficulty level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionCandidates, partition_candidates_free)

G_END_DECLS
