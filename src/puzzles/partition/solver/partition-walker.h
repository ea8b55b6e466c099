/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 next; /* the candidate to try next; the one before it is in the group */
  guint32 end;  /* how many candidates there are at this depth */
  guint32 need; /* what is missing from the sum before this step */
} PartitionStep;

/* Visits once each valid group that holds a given root, by Redelmeier's method. */
typedef struct
{
  guint8 *blocked;      /* for each site: it may not join, or it is a candidate already */
  guint32 *candidates;  /* room for partition_walker_count_candidates() */
  PartitionStep *steps; /* one for each cell of a group */
  guint depth;
} PartitionWalker;

typedef enum
{
  PARTITION_WALK_FOUND,
  PARTITION_WALK_PAUSED,
  PARTITION_WALK_DONE, /* `blocked` is as it was, except that the root is blocked */
} PartitionWalk;

static inline gsize
partition_walker_count_candidates (const PartitionField *field)
{
  return 3 * (gsize) field->target.size + 3;
}

/* Cell @index of the group that was found. */
static inline guint32
partition_walker_get_cell (const PartitionWalker *self, guint index)
{
  return self->candidates[self->steps[index].next - 1];
}

/* Gives it memory of its own, in which only holes are blocked. */
void partition_walker_init (PartitionWalker *self, PartitionJob *job);
void partition_walker_start (PartitionWalker *self, const PartitionField *field, guint32 root);
PartitionWalk partition_walker_advance (PartitionWalker *self, PartitionJob *job);
/* Blocks or frees the group that was found, and all the cells that it passed over. */
void partition_walker_mark_candidates (PartitionWalker *self, gboolean blocked);

G_END_DECLS
