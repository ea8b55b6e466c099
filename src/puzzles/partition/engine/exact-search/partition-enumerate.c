/* SPDX-License-Identifier: MIT */

#include "partition-enumerate.h"

#define STEPS_PER_CALL 4096
#define WORK_PER_STEP 10

void
partition_enumerator_init (PartitionEnumerator *self, PartitionJob *job)
{
  self->blocked = partition_job_new (job, guint8, job->field->n_sites);
  self->candidates =
      partition_job_new (job, guint32, partition_enumerator_count_candidates (job->field));
  self->steps = partition_job_new (job, PartitionEnumeratorStep, job->field->target.size);
  if (!job->starved)
    partition_field_mark_holes (job->field, self->blocked);
}

void
partition_enumerator_mark_candidates (PartitionEnumerator *self, gboolean blocked)
{
  for (guint32 i = 0; i < self->steps[self->depth].end; i++)
    self->blocked[self->candidates[i]] = blocked;
}

void
partition_enumerator_start (PartitionEnumerator *self, const PartitionField *field, guint32 root)
{
  self->blocked[root] = TRUE;
  self->candidates[0] = root;
  self->steps[0] = (PartitionEnumeratorStep){ 0, 1, field->target.sum };
  self->depth = 0;
}

/* Without a branch, which could not be predicted. */
static inline guint32
offer (guint8 *blocked, guint32 *candidates, guint32 end, guint32 site)
{
  const guint32 is_new = !blocked[site];

  candidates[end] = site;
  blocked[site] = TRUE;
  return end + is_new;
}

PartitionWalk
partition_enumerator_advance (PartitionEnumerator *self, PartitionJob *job)
{
  const PartitionField field = *job->field;
  guint8 *blocked = self->blocked;
  guint32 *candidates = self->candidates;
  PartitionWalk result = PARTITION_WALK_PAUSED;
  guint depth = self->depth;
  guint n_steps = 0;

  while (result == PARTITION_WALK_PAUSED && n_steps++ < STEPS_PER_CALL)
    {
      PartitionEnumeratorStep *step = &self->steps[depth];
      const guint left = field.target.size - 1 - depth;
      const guint32 most = step->need - left * field.lowest;
      const guint32 slack = left * (field.highest - field.lowest);
      guint32 next = step->next;
      guint32 end = step->end;

      /* A digit that is too large wraps around, and so fails the same test as one too small. */
      while (next < end && most - field.digits[candidates[next]] > slack)
        next++;
      step->next = next + 1;

      if (next >= end && depth == 0)
        result = PARTITION_WALK_DONE;
      else if (next >= end)
        {
          for (guint32 i = self->steps[--depth].end; i < end; i++)
            blocked[candidates[i]] = FALSE;
        }
      else if (left == 0)
        result = PARTITION_WALK_FOUND;
      else
        {
          const guint32 site = candidates[next];

          end = offer (blocked, candidates, end, site - field.stride);
          end = offer (blocked, candidates, end, site - 1);
          end = offer (blocked, candidates, end, site + 1);
          end = offer (blocked, candidates, end, site + field.stride);
          self->steps[++depth] =
              (PartitionEnumeratorStep){ next + 1, end, step->need - field.digits[site] };
        }
    }

  self->depth = depth;
  partition_job_work (job, n_steps * (guint64) (WORK_PER_STEP + field.target.size / 64));
  return result;
}
