/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-clauses.h"
#include "puzzles/partition/engine/parts/partition-index.h"

G_BEGIN_DECLS

/* An edge is the side that two cells share, and its variable says that they are in one group.
 * Each has three sets of options: those that hold both cells, only the first, and only the second.
 * A value of the edge kills the sets that disagree, and a set that dies out forces the value. */
typedef struct
{
  PartitionJob *job;
  PartitionClauses *clauses;
  PartitionIndex index;
  gboolean is_impossible; /* some cell is in no option at all */
  guint n_applied;        /* literals of the trail whose options are dead */
  gsize n_checked;        /* entries of the trail of the index whose watchers have been seen to */

  PartitionSlice *slices;
  guint32 *starts;        /* for each set, its first slice */
  guint32 *supports;      /* for each set, a slice that was alive */
  guint32 *next_watchers; /* for each set, the next with a support in the same word */
  guint32 *watchers;      /* for each word, the first */

  guint64 *alive_at_root;
  guint64 *unexplained; /* for each word */
  guint8 *marks;        /* for each site */
} PartitionEdges;

/* The edge on @side of @site. Some edges lead to a hole: they are false from the start. */
static inline guint32
partition_edges_get_edge (const PartitionField *field, guint32 site, guint side)
{
  const guint32 offsets[4] = { 1 - 2 * field->stride, -2U, 0, 1 };

  return 2 * site + offsets[side];
}

/* The first or the second cell of @edge. */
static inline guint32
partition_edges_get_site (const PartitionField *field, guint32 edge, gboolean second)
{
  return edge / 2 + (!second ? 0 : edge % 2 ? field->stride : 1);
}

/* Also sets up @clauses. It is of no use if the job then is starved or stopped. */
void partition_edges_init (PartitionEdges *self, PartitionJob *job, PartitionClauses *clauses);

/* Draws all conclusions from the trail, by clauses too. Returns the reason for a contradiction,
 * or PARTITION_NO_REASON. */
guint32 partition_edges_propagate (PartitionEdges *self);

/* Follows the trail back to a state in which all conclusions had been drawn, and the trail of the
 * index had @mark entries. */
void partition_edges_retreat (PartitionEdges *self, gsize mark);

/* Writes a foreign @reason as a clause, and returns its length. It holds the literal that was
 * forced and false ones from before @position, among which it favours the variables @at_hand. */
guint partition_edges_explain (PartitionEdges *self,
                               guint32 reason,
                               guint position,
                               const guint8 *at_hand,
                               PartitionLiteral *literals);

G_END_DECLS
