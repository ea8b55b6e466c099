/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/portfolio/partition-job.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 next; /* the candidate to try next; the one before it is in the group */
  guint32 end;  /* how many candidates there are at this depth */
  guint32 need; /* what is missing from the sum before this step */
} PartitionEnumeratorStep;

/* Visits once each valid group that holds a given root, by Redelmeier's method. */
typedef struct
{
  guint8 *blocked;                /* for each site: it may not join, or it is a candidate already */
  guint32 *candidates;            /* room for partition_enumerator_count_candidates() */
  PartitionEnumeratorStep *steps; /* one for each cell of a group */
  guint depth;
} PartitionEnumerator;

typedef enum
{
  PARTITION_WALK_FOUND,
  PARTITION_WALK_PAUSED,
  PARTITION_WALK_DONE, /* `blocked` is as it was, except that the root is blocked */
} PartitionWalk;

static inline gsize
partition_enumerator_count_candidates (const PartitionField *field)
{
  return 3 * (gsize) field->target.size + 3;
}

/* Cell @index of the group that was found. */
static inline guint32
partition_enumerator_get_cell (const PartitionEnumerator *self, guint index)
{
  return self->candidates[self->steps[index].next - 1];
}

/* Gives it memory of its own, in which only holes are blocked. */
void partition_enumerator_init (PartitionEnumerator *self, PartitionJob *job);
void
partition_enumerator_start (PartitionEnumerator *self, const PartitionField *field, guint32 root);
PartitionWalk partition_enumerator_advance (PartitionEnumerator *self, PartitionJob *job);
/* Blocks or frees the group that was found, and all the cells that it passed over. */
void partition_enumerator_mark_candidates (PartitionEnumerator *self, gboolean blocked);

G_END_DECLS
