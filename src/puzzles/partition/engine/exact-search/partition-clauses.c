/* SPDX-License-Identifier: MIT */

#include "partition-clauses.h"

#include <string.h>

#define HEADER_WORDS (sizeof (PartitionClause) / sizeof (guint32))
#define STORE_WORDS (1 << 19)
#define MAX_GLUE 63

void
partition_clauses_init (PartitionClauses *self, PartitionJob *job, guint n_variables)
{
  self->job = job;
  self->n_variables = n_variables;
  self->is_true = partition_job_new (job, guint8, 2 * (gsize) n_variables);
  self->assignments = partition_job_new (job, PartitionAssignment, n_variables);
  self->trail = partition_job_new (job, PartitionLiteral, n_variables);
  self->watches = partition_job_new (job, guint32, 2 * (gsize) n_variables);
  self->capacity = STORE_WORDS + 4 * n_variables;
  self->store = partition_job_new (job, guint32, self->capacity);
  self->n_stored = 1;
}

static inline void
watch (PartitionClauses *self, guint32 reason, guint slot)
{
  PartitionClause *clause = partition_clauses_get (self, reason);

  clause->next[slot] = self->watches[clause->literals[slot]];
  self->watches[clause->literals[slot]] = reason;
}

static guint32
visit_watchers (PartitionClauses *self, PartitionLiteral falsified)
{
  const guint8 *is_true = self->is_true;

  for (guint32 *link = &self->watches[falsified]; *link != PARTITION_NO_REASON;)
    {
      const guint32 reason = *link;
      PartitionClause *clause = partition_clauses_get (self, reason);
      const guint slot = clause->literals[1] == falsified;
      const PartitionLiteral other = clause->literals[!slot];
      guint i = 2;

      while (!is_true[other] && i < clause->length && is_true[clause->literals[i] ^ 1])
        i++;
      partition_job_work (self->job, 10 + i);

      if (!is_true[other] && i < clause->length)
        {
          *link = clause->next[slot];
          clause->literals[slot] = clause->literals[i];
          clause->literals[i] = falsified;
          watch (self, reason, slot);
          continue;
        }
      if (is_true[other ^ 1])
        return reason;
      if (!is_true[other])
        partition_clauses_assign (self, other, reason);
      link = &clause->next[slot];
    }
  return PARTITION_NO_REASON;
}

guint32
partition_clauses_propagate (PartitionClauses *self)
{
  guint32 conflict = PARTITION_NO_REASON;

  while (conflict == PARTITION_NO_REASON && self->n_propagated < self->n_trailed)
    conflict = visit_watchers (self, self->trail[self->n_propagated++] ^ 1);
  return conflict;
}

void
partition_clauses_learn (PartitionClauses *self,
                         const PartitionLiteral *literals,
                         guint length,
                         guint glue)
{
  const guint32 reason = length > 1 ? self->n_stored : PARTITION_NO_REASON;

  if (reason != PARTITION_NO_REASON)
    {
      PartitionClause *clause = partition_clauses_get (self, reason);

      clause->glue = MIN (glue, MAX_GLUE);
      clause->length = length;
      memcpy (clause->literals, literals, length * sizeof *literals);
      self->n_stored += HEADER_WORDS + length;
      self->n_clauses++;
      watch (self, reason, 0);
      watch (self, reason, 1);
    }
  partition_clauses_assign (self, literals[0], reason);
}

gboolean
partition_clauses_is_full (const PartitionClauses *self)
{
  return self->n_stored + HEADER_WORDS + self->n_variables > self->capacity;
}

void
partition_clauses_reduce (PartitionClauses *self)
{
  const guint32 end = self->n_stored;
  guint32 words[MAX_GLUE + 1] = { 0 };
  guint32 surplus = end / 2;
  guint worst_kept = MAX_GLUE;

  for (guint32 at = 1; at < end; at += HEADER_WORDS + partition_clauses_get (self, at)->length)
    words[partition_clauses_get (self, at)->glue] +=
        HEADER_WORDS + partition_clauses_get (self, at)->length;
  while (worst_kept > 0 && words[worst_kept] <= surplus)
    surplus -= words[worst_kept--];

  /* Of the clauses with the worst glue that is kept, the oldest go. */
  memset (self->watches, 0, 2 * (gsize) self->n_variables * sizeof *self->watches);
  self->n_stored = 1;
  self->n_clauses = 0;
  for (guint32 at = 1, size; at < end; at += size)
    {
      const PartitionClause *clause = partition_clauses_get (self, at);

      size = HEADER_WORDS + clause->length;
      if (clause->glue == worst_kept && surplus > 0)
        surplus -= MIN (surplus, size);
      else if (clause->glue <= worst_kept)
        {
          memmove (self->store + self->n_stored, clause, size * sizeof *self->store);
          watch (self, self->n_stored, 0);
          watch (self, self->n_stored, 1);
          self->n_stored += size;
          self->n_clauses++;
        }
    }
  partition_job_work (self->job, end);
}
