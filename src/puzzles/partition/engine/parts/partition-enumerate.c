/* SPDX-License-Identifier: MIT */

#include "partition-enumerate.h"

#define STEPS_PER_CALL 4096
#define WORK_PER_STEP 10

/* No region is larger than a group, so `cells` can hold it. */
static void
measure_region (PartitionEnumerator *self, const PartitionField *field, guint32 first)
{
  PartitionRegionLink *region = &self->links[first];

  *region = (PartitionRegionLink){ .first = first, .size = 1 };
  self->cells[0] = first;
  for (guint head = 0; head < region->size; head++)
    {
      const guint32 site = self->cells[head];

      region->sum += field->digits[site];
      for (guint side = 0; side < 4; side++)
        {
          const guint32 other = partition_field_step (field, site, side);

          if ((field->marks[site] & PARTITION_FIELD_JOIN (side)) && self->links[other].first == 0)
            {
              self->links[other].first = first;
              self->blocked[other] = PARTITION_BLOCKED_JOINED;
              self->cells[region->size++] = other;
            }
        }
    }
}

static void
link_regions (PartitionEnumerator *self, PartitionJob *job)
{
  PartitionRegionLink *links = self->links;

  for (guint32 site = 1; site < job->field->n_sites; site++)
    if (links[site].first == 0)
      measure_region (self, job->field, site);
  for (guint32 site = job->field->n_sites; site-- > 0;)
    if (links[site].first != site)
      {
        links[site].next = links[links[site].first].next;
        links[links[site].first].next = site;
      }
  partition_job_work (job, 10 * (guint64) job->field->n_sites);
}

static void
allocate (PartitionEnumerator *self, PartitionJob *job, gsize n_groups)
{
  const PartitionField *field = job->field;

  self->blocked = partition_job_new (job, guint8, field->n_sites);
  self->candidates =
      partition_job_new (job, guint32, n_groups * partition_enumerator_count_candidates (field));
  self->steps = partition_job_new (job, PartitionEnumeratorStep, n_groups * field->target.size);
  self->cells = partition_job_new (job, guint32, n_groups * field->target.size);
  if (field->marks != NULL)
    self->links = partition_job_new (job, PartitionRegionLink, field->n_sites);
  if (field->marks != NULL || self->swaps != NULL)
    self->taken = partition_job_new (job, guint8, field->n_sites);
  if (job->starved)
    return;

  partition_field_mark_holes (field, self->blocked);
  if (self->taken != NULL)
    partition_field_mark_holes (field, self->taken);
  if (field->marks != NULL)
    link_regions (self, job);
}

void
partition_enumerator_init (PartitionEnumerator *self, PartitionJob *job)
{
  allocate (self, job, 1);
}

void
partition_enumerator_init_stepwise (PartitionEnumerator *self, PartitionJob *job, guint n_groups)
{
  self->swaps = partition_job_new (job, guint32,
                                   n_groups * partition_enumerator_count_candidates (job->field));
  allocate (self, job, n_groups);
}

void
partition_enumerator_mark_candidates (PartitionEnumerator *self, gboolean blocked)
{
  const PartitionEnumeratorStep step = self->steps[self->depth];

  for (guint32 i = 0; i < step.end; i++)
    self->blocked[self->candidates[i]] =
        blocked && i < step.next ? PARTITION_BLOCKED_TRIED : blocked;
}

void
partition_enumerator_start (PartitionEnumerator *self, const PartitionField *field, guint32 root)
{
  self->candidates[0] = self->links != NULL ? self->links[root].first : root;
  self->blocked[self->candidates[0]] = TRUE;
  self->steps[0] = (PartitionEnumeratorStep){ 0, 1, field->target.sum, 0 };
  self->depth = 0;
}

/* Without a branch, which could not be predicted. */
static inline guint32
offer (guint8 *blocked, guint32 *candidates, guint32 end, guint32 site)
{
  const guint8 was = blocked[site];

  candidates[end] = site;
  blocked[site] = was | (was == 0);
  return end + (was == 0);
}

/* Each candidate is a single cell, and only the digits can rule one out. Nearly all the time of a
 * listing goes here. */
static PartitionWalk
advance_by_cells (PartitionEnumerator *self, PartitionJob *job)
{
  const PartitionField field = *job->field;
  guint8 *blocked = self->blocked;
  guint32 *candidates = self->candidates;
  guint32 *cells = self->cells;
  PartitionEnumeratorStep *steps = self->steps;
  PartitionWalk result = PARTITION_WALK_PAUSED;
  guint depth = self->depth;
  guint n_steps = 0;

  while (result == PARTITION_WALK_PAUSED && n_steps++ < STEPS_PER_CALL)
    {
      PartitionEnumeratorStep *step = &steps[depth];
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
          for (guint32 i = steps[--depth].end; i < end; i++)
            blocked[candidates[i]] = FALSE;
        }
      else if (left == 0)
        {
          cells[depth] = candidates[next];
          result = PARTITION_WALK_FOUND;
        }
      else
        {
          const guint32 site = cells[depth++] = candidates[next];

          end = offer (blocked, candidates, end, site - field.stride);
          end = offer (blocked, candidates, end, site - 1);
          end = offer (blocked, candidates, end, site + 1);
          end = offer (blocked, candidates, end, site + field.stride);
          steps[depth] =
              (PartitionEnumeratorStep){ next + 1, end, step->need - field.digits[site], depth };
        }
    }

  self->depth = depth;
  partition_job_work (job, n_steps * (guint64) (WORK_PER_STEP + field.target.size / 64));
  return result;
}

static inline void
swap_candidates (PartitionEnumerator *self, guint32 index)
{
  const guint32 site = self->candidates[index];

  self->candidates[index] = self->candidates[self->swaps[index]];
  self->candidates[self->swaps[index]] = site;
}

/* Taking cells in reading order leaves the rest in one compact piece, and so finds a first solution
 * on grids where going by the queue would get lost among dead ends. */
static inline void
bring_first_forward (PartitionEnumerator *self, const PartitionEnumeratorStep *step)
{
  guint32 first = step->next;

  for (guint32 i = step->next + 1; i < step->end; i++)
    first = self->candidates[i] < self->candidates[first] ? i : first;
  self->swaps[step->next] = first;
  swap_candidates (self, step->next);
  self->blocked[self->candidates[step->next]] = PARTITION_BLOCKED_TRIED;
}

void
partition_enumerator_retreat (PartitionEnumerator *self)
{
  const PartitionEnumeratorStep *step = &self->steps[self->depth--];

  for (guint32 i = step->next; self->swaps != NULL && i-- > step[-1].next;)
    {
      self->blocked[self->candidates[i]] = TRUE;
      swap_candidates (self, i);
    }
  for (guint32 i = step[-1].end; i < step->end; i++)
    self->blocked[self->candidates[i]] = FALSE;
}

/* Adds the region of @first to the group, unless a border lies between them. */
static inline gboolean
take_region (PartitionEnumerator *self, const PartitionField *field, guint32 first)
{
  for (guint32 site = first; site != 0; site = self->links != NULL ? self->links[site].next : 0)
    {
      for (guint sides = partition_field_get_borders (field, site); sides != 0; sides &= sides - 1)
        if (self->taken[partition_field_step (field, site, __builtin_ctz (sides))] ==
            PARTITION_TAKEN_NOW)
          return FALSE;
      self->taken[site] = PARTITION_TAKEN_NOW;
      self->cells[self->n_taken++] = site;
    }
  return TRUE;
}

static inline PartitionWalk
try_candidate (PartitionEnumerator *self, const PartitionField *field)
{
  PartitionEnumeratorStep *step = &self->steps[self->depth];
  const guint32 first = self->candidates[step->next++];
  const guint size = step->size + (self->links != NULL ? self->links[first].size : 1);
  const guint need =
      step->need - (self->links != NULL ? self->links[first].sum : field->digits[first]);
  const guint left = field->target.size - size;
  guint32 end = step->end;

  if (size > field->target.size ||
      need - left * field->lowest > left * (field->highest - field->lowest) ||
      !take_region (self, field, first))
    return PARTITION_WALK_PAUSED;
  if (left == 0)
    return PARTITION_WALK_FOUND;

  for (guint i = step->size; i < size; i++)
    {
      const guint borders = partition_field_get_borders (field, self->cells[i]);

      for (guint side = 0; side < 4; side++)
        {
          const guint32 site = partition_field_step (field, self->cells[i], side);

          if ((borders >> side & 1) == 0)
            end = offer (self->blocked, self->candidates, end,
                         self->links != NULL ? self->links[site].first : site);
        }
    }
  self->steps[++self->depth] = (PartitionEnumeratorStep){ step->next, end, need, size };
  return self->swaps != NULL ? PARTITION_WALK_GROWN : PARTITION_WALK_PAUSED;
}

static PartitionWalk
advance_by_regions (PartitionEnumerator *self, PartitionJob *job)
{
  const PartitionField field = *job->field;
  PartitionWalk result = PARTITION_WALK_PAUSED;
  guint work = 0;

  while (result == PARTITION_WALK_PAUSED && work < STEPS_PER_CALL * WORK_PER_STEP)
    {
      const PartitionEnumeratorStep *step = &self->steps[self->depth];

      work += WORK_PER_STEP / 2 + (step->end - step->next) / 4;
      for (; self->n_taken > step->size; work += 2)
        self->taken[self->cells[--self->n_taken]] = FALSE;

      if (step->next < step->end)
        {
          if (self->swaps != NULL)
            bring_first_forward (self, step);
          result = try_candidate (self, &field);
        }
      else if (self->depth > 0)
        partition_enumerator_retreat (self);
      else
        result = PARTITION_WALK_DONE;
    }
  partition_job_work (job, work);
  return result;
}

PartitionWalk
partition_enumerator_advance (PartitionEnumerator *self, PartitionJob *job)
{
  return self->taken == NULL ? advance_by_cells (self, job) : advance_by_regions (self, job);
}
