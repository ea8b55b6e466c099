/* SPDX-License-Identifier: MIT */

#include "partition-pockets.h"

/* An area of more groups than this is taken on trust, which keeps a check cheap. */
#define MAX_GROUPS 3

enum
{
  UNSEEN,
  FLOODED,
  IN_LARGE_AREA,
};

void
partition_pockets_init (PartitionPockets *self, PartitionJob *job, const guint8 *blocked)
{
  self->job = job;
  self->blocked = blocked;
  self->marks = partition_job_new (job, guint8, job->field->n_sites);
  self->flood = partition_job_new (job, guint32, job->field->n_cells + 1);
}

static gboolean
check_area (PartitionPockets *self, guint32 start, guint *n_flooded)
{
  const PartitionField field = *self->job->field;
  guint32 *flood = self->flood + *n_flooded;
  guint8 *marks = self->marks;
  guint marks_met = 0;
  guint size = 1;
  guint sum = 0;
  guint head = 0;

  flood[0] = start;
  marks[start] = FLOODED;
  for (; head < size && head <= MAX_GROUPS * field.target.size && marks_met < IN_LARGE_AREA &&
         partition_job_work (self->job, 12);
       head++)
    {
      sum += field.digits[flood[head]];
      for (guint side = 0; side < 4; side++)
        {
          const guint32 site = partition_field_step (&field, flood[head], side);
          const guint is_new = (marks[site] | self->blocked[site]) == 0;

          marks_met |= marks[site];
          marks[site] |= is_new * FLOODED;
          flood[size] = site;
          size += is_new;
        }
    }

  *n_flooded += size;
  if (head == size && marks_met < IN_LARGE_AREA)
    return partition_target_divides (field.target, size, sum);

  for (guint i = 0; i < size; i++)
    marks[flood[i]] = IN_LARGE_AREA;
  return TRUE;
}

gboolean
partition_pockets_check (PartitionPockets *self, const guint32 *sites)
{
  const PartitionField *field = self->job->field;
  gboolean possible = TRUE;
  guint n_flooded = 0;

  for (guint i = 0; i < 4 * field->target.size && possible && partition_job_work (self->job, 2);
       i++)
    {
      const guint32 site = partition_field_step (field, sites[i / 4], i % 4);

      if (!self->blocked[site] && self->marks[site] == UNSEEN)
        possible = check_area (self, site, &n_flooded);
    }

  for (guint i = 0; i < n_flooded; i++)
    self->marks[self->flood[i]] = UNSEEN;
  return possible;
}
