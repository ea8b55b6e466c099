/* SPDX-License-Identifier: MIT */

#include "partition-pockets.h"

#define WORK_PER_SITE 12
#define SITES_PER_BILL 1024

enum
{
  UNSEEN,
  FLOODED,
  IN_LARGE_AREA,
};

void
partition_pockets_init (PartitionPockets *self, PartitionJob *job, const guint8 *blocked)
{
  *self = (PartitionPockets){ job, blocked, 3 * job->field->target.size + 1 };
  self->seen = partition_job_new (job, guint8, job->field->n_sites);
  self->flood = partition_job_new (job, guint32, job->field->n_cells + 1);
}

PartitionArea
partition_pockets_measure (PartitionPockets *self, guint32 start)
{
  const PartitionField field = *self->job->field;
  const guint8 *blocked = self->blocked;
  const guint max_size = self->max_size;
  guint32 *flood = self->flood + self->n_flooded;
  guint8 *seen = self->seen;
  guint met = 0;
  guint size = 1;
  guint sum = 0;
  guint head = 0;

  flood[0] = start;
  seen[start] = FLOODED;
  while (head < size && size <= max_size && met < IN_LARGE_AREA)
    {
      const guint32 from = flood[head++];
      const guint borders = partition_field_get_borders (&field, from);

      sum += field.digits[from];
#pragma GCC unroll 4
      for (guint side = 0; side < 4; side++)
        if ((borders >> side & 1) == 0)
          {
            const guint32 site = partition_field_step (&field, from, side);
            const guint is_new = (seen[site] | blocked[site]) == 0;

            met |= seen[site];
            seen[site] |= is_new * FLOODED;
            flood[size] = site;
            size += is_new;
          }
      if (head % SITES_PER_BILL == 0 &&
          !partition_job_work (self->job, (guint64) WORK_PER_SITE * SITES_PER_BILL))
        break;
    }

  partition_job_work (self->job, (guint64) WORK_PER_SITE * (head % SITES_PER_BILL));
  self->n_flooded += size;
  if (head == size && met < IN_LARGE_AREA)
    return (PartitionArea){ flood, size, sum };

  for (guint i = 0; i < size; i++)
    seen[flood[i]] = IN_LARGE_AREA;
  return (PartitionArea){ flood };
}

void
partition_pockets_reset (PartitionPockets *self)
{
  const PartitionPockets pockets = *self;

  for (guint i = 0; i < pockets.n_flooded; i++)
    pockets.seen[pockets.flood[i]] = UNSEEN;
  self->n_flooded = 0;
}

guint32
partition_pockets_find (PartitionPockets *self, const guint32 *sites)
{
  const PartitionField field = *self->job->field;
  guint32 pocket = 0;

  for (guint i = 0; i < 4 * field.target.size && pocket == 0; i++)
    {
      const guint32 site = partition_field_step (&field, sites[i / 4], i % 4);

      if ((self->blocked[site] | self->seen[site]) == 0)
        {
          const PartitionArea area = partition_pockets_measure (self, site);

          pocket = partition_target_divides (field.target, area.size, area.sum) ? 0 : site;
        }
    }
  partition_job_work (self->job, 8 * (guint64) field.target.size);
  partition_pockets_reset (self);
  return pocket;
}
