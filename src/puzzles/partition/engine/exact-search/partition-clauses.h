/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-job.h"

G_BEGIN_DECLS

/* Twice a variable, plus one if it is to be false. */
typedef guint32 PartitionLiteral;

/* A reason with this bit is the caller's own; any other is a clause. */
#define PARTITION_REASON_FOREIGN (1U << 31)
#define PARTITION_NO_REASON 0

typedef struct
{
  guint32 level;
  guint32 position; /* on the trail */
  guint32 reason;
} PartitionAssignment;

typedef struct
{
  guint32 next[2]; /* the next clause that watches each of the first two literals */
  guint32 glue;    /* how many levels it spanned when it was learnt */
  guint32 length;
  PartitionLiteral literals[];
} PartitionClause;

/* Boolean variables, their values so far, and learnt clauses over them. */
typedef struct
{
  PartitionJob *job;
  guint n_variables;
  guint8 *is_true;                  /* for each literal */
  PartitionAssignment *assignments; /* for each variable */
  PartitionLiteral *trail;
  guint n_trailed;
  guint n_propagated;
  guint level;

  guint32 *watches; /* for each literal, the first clause that watches it */
  guint32 *store;   /* the clauses, each known by its offset */
  guint32 n_stored;
  guint32 capacity;
  guint n_clauses;
} PartitionClauses;

void partition_clauses_init (PartitionClauses *self, PartitionJob *job, guint n_variables);

/* Returns a clause that has become false, or PARTITION_NO_REASON. */
guint32 partition_clauses_propagate (PartitionClauses *self);

/* Adds a clause and makes its first literal true. The second must be the last to have become false.
 */
void partition_clauses_learn (PartitionClauses *self,
                              const PartitionLiteral *literals,
                              guint length,
                              guint glue);

/* If so, one more clause might not fit. */
gboolean partition_clauses_is_full (const PartitionClauses *self);
/* Forgets the worse half of the clauses. The level must be 0. */
void partition_clauses_reduce (PartitionClauses *self);

static inline PartitionClause *
partition_clauses_get (const PartitionClauses *self, guint32 reason)
{
  return (PartitionClause *) (self->store + reason);
}

static inline gboolean
partition_clauses_is_assigned (const PartitionClauses *self, guint32 variable)
{
  return self->is_true[2 * variable] | self->is_true[2 * variable + 1];
}

static inline void
partition_clauses_assign (PartitionClauses *self, PartitionLiteral literal, guint32 reason)
{
  self->is_true[literal] = TRUE;
  self->assignments[literal / 2] = (PartitionAssignment){ self->level, self->n_trailed, reason };
  self->trail[self->n_trailed++] = literal;
}

G_END_DECLS
