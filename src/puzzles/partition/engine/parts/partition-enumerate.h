/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 next; /* the candidate to try next; the one before it is in the group */
  guint32 end;  /* how many candidates there are at this depth */
  guint32 need; /* what is missing from the sum before this step */
  guint32 size; /* of the group before this step */
} PartitionEnumeratorStep;

/* Sites that marks join are taken as one region, for which its first site stands. */
typedef struct
{
  guint32 first;
  guint32 next; /* in reading order, or 0 */
  guint32 size; /* these two are right only at the first */
  guint32 sum;
} PartitionRegionLink;

/* Values of `blocked`, besides FALSE. */
enum
{
  PARTITION_BLOCKED = TRUE,
  PARTITION_BLOCKED_TRIED = 2,  /* a candidate that a stepwise walk has taken or passed over */
  PARTITION_BLOCKED_JOINED = 4, /* another site stands for it */
};

/* Values of `taken`, besides FALSE. */
enum
{
  PARTITION_TAKEN = TRUE,
  PARTITION_TAKEN_NOW, /* by the group that is growing */
};

/* Visits once each valid group that holds a given root and keeps the field's marks, by Redelmeier's
 * method. The more is joined, the larger the groups that it can get through. */
typedef struct
{
  guint8 *blocked;                /* for each site: it may not join, or it is a candidate already */
  guint32 *candidates;            /* room for partition_enumerator_count_candidates() */
  PartitionEnumeratorStep *steps; /* one for each cell of a group */
  guint32 *cells;                 /* of the group so far */
  guint depth;

  PartitionRegionLink *links; /* for each site; NULL without marks */
  guint32 *swaps; /* where each candidate was before it was tried; NULL unless stepwise */
  guint8 *taken;  /* for each site; NULL if both of those are */
  guint n_taken;  /* of `cells` */
} PartitionEnumerator;

typedef enum
{
  PARTITION_WALK_FOUND,
  PARTITION_WALK_GROWN, /* only when stepwise: the group is larger, but not whole */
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
  return self->cells[index];
}

/* Gives the zeroed @self memory of its own, in which only holes are blocked. */
void partition_enumerator_init (PartitionEnumerator *self, PartitionJob *job);
/* The same for a walk that tries cells in reading order and halts after each. Its four arrays for
 * a group have room for @n_groups, one after another. */
void
partition_enumerator_init_stepwise (PartitionEnumerator *self, PartitionJob *job, guint n_groups);

void
partition_enumerator_start (PartitionEnumerator *self, const PartitionField *field, guint32 root);
PartitionWalk partition_enumerator_advance (PartitionEnumerator *self, PartitionJob *job);
/* After PARTITION_WALK_GROWN: skips all groups that hold the cells so far. */
void partition_enumerator_retreat (PartitionEnumerator *self);
/* Blocks or frees the group that was found, and all the cells that it passed over. */
void partition_enumerator_mark_candidates (PartitionEnumerator *self, gboolean blocked);

G_END_DECLS
