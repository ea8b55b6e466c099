/* SPDX-License-Identifier: MIT */

#include "partition-regions.h"

#include "puzzles/partition/engine/parts/partition-math.h"

#include <math.h>

#define MAX_RAYS 20

void
partition_regions_init (PartitionRegions *self, PartitionJob *job)
{
  const PartitionField *field = job->field;
  const double mean = (double) field->target.sum / field->target.size;
  double variance = 0.01;

  for (guint digit = 0; digit <= 9; digit++)
    variance += (digit - mean) * (digit - mean) * field->digit_counts[digit] / field->n_cells;

  *self = (PartitionRegions){ .job = job,
                              .offsets = { -field->stride, 1, field->stride, -1U },
                              .mean = (float) mean,
                              .scale = (float) (1 / sqrt (variance)) };
  self->labels = job->labels = partition_job_new (job, guint32, field->n_sites);
  self->groups = partition_job_new (job, PartitionRegion, field->groups);
  if (field->marks != NULL)
    self->mark_costs = partition_job_new (job, float, field->n_sites);
  for (guint i = 0; i < PARTITION_N_THRESHOLDS; i++)
    self->thresholds[i] = (float) -partition_log ((i + 0.5) / PARTITION_N_THRESHOLDS);
}

/* With a @sign of -1, takes the cell away. */
static inline void
add_cell (PartitionRegion *group, gint32 sign, gint32 digit, gint64 row, gint64 column)
{
  group->error.size += sign;
  group->error.sum += sign * digit;
  group->row_sum += sign * row;
  group->column_sum += sign * column;
}

void
partition_regions_measure (PartitionRegions *self)
{
  const PartitionField field = *self->job->field;
  const PartitionLoad empty = { -(gint32) field.target.size, -(gint32) field.target.sum };

  for (guint group = 0; group < field.groups; group++)
    self->groups[group] = (PartitionRegion){ empty, self->groups[group].anchor };
  for (guint32 row = 0, site = 0;
       site < field.n_sites && partition_job_work (self->job, 2 * (guint64) field.stride); row++)
    for (guint32 column = 0; column < field.stride; column++, site++)
      if (field.digits[site] != PARTITION_HOLE)
        add_cell (&self->groups[self->labels[site]], 1, field.digits[site], row, column);

  self->n_wrong = 0;
  for (guint group = 0; group < field.groups; group++)
    self->n_wrong += !partition_load_is_zero (self->groups[group].error);
}

void
partition_regions_move (PartitionRegions *self, guint32 site, guint32 group)
{
  const PartitionField *field = self->job->field;
  PartitionRegion *from = &self->groups[self->labels[site]];
  PartitionRegion *to = &self->groups[group];

  self->n_wrong += partition_load_is_zero (from->error) + partition_load_is_zero (to->error);
  add_cell (from, -1, field->digits[site], site / field->stride, site % field->stride);
  add_cell (to, 1, field->digits[site], site / field->stride, site % field->stride);
  self->n_wrong -= partition_load_is_zero (from->error) + partition_load_is_zero (to->error);
  self->labels[site] = group;
}

/* Casts rays from the anchor, which moves to a random point of each, and so roams the group. That
 * saves keeping lists of the cells on the borders. */
gboolean
partition_regions_find_contact (PartitionRegions *self, guint32 group, PartitionContact *contact)
{
  guint32 *anchor = &self->groups[group].anchor;

  for (guint i = 0; i < MAX_RAYS; i++)
    {
      const guint64 bits = tsr_random_next (&self->job->random);
      const guint32 offset = self->offsets[bits % 4];
      guint length = 1;

      while (self->labels[*anchor + length * offset] == group)
        length++;
      *contact = (PartitionContact){ *anchor + (length - 1) * offset, bits % 4 };
      *anchor += (guint32) ((bits >> 32) * length >> 32) * offset;
      partition_job_work (self->job, 20 + 2 * length);
      if (self->labels[contact->site + offset] != PARTITION_NO_GROUP)
        return TRUE;
    }
  return FALSE;
}
