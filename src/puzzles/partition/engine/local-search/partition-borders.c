/* SPDX-License-Identifier: MIT */

#include "partition-borders.h"

#include "puzzles/partition/engine/parts/partition-math.h"

#include <math.h>

static guint8
rotate_ring (guint ring, guint steps)
{
  return (guint8) (ring << steps | ring >> (8 - steps));
}

/* Two sides are joined when the corner between them is in the ring too. */
static gboolean
ring_is_loose (guint ring)
{
  const guint sides = ring & PARTITION_RING_SIDES;
  const guint joined = sides & rotate_ring (ring, 1) & rotate_ring (ring, 2);

  return __builtin_popcount (sides) - __builtin_popcount (joined) == 1;
}

static void
fill_tables (PartitionBorders *self)
{
  const PartitionField *field = self->job->field;
  const double mean = (double) field->target.sum / field->target.size;
  double variance = 0.01;

  for (guint digit = 0; digit <= 9; digit++)
    variance += (digit - mean) * (digit - mean) * field->digit_counts[digit] / field->n_cells;
  self->mean = (float) mean;
  self->scale = (float) (1 / sqrt (variance));

  for (guint i = 0; i < PARTITION_N_THRESHOLDS; i++)
    self->thresholds[i] = (float) -partition_log ((i + 0.5) / PARTITION_N_THRESHOLDS);
  for (guint ring = 0; ring < 256; ring++)
    self->is_loose[ring] = ring_is_loose (ring);
  for (guint ring = 1; ring <= PARTITION_RING_SIDES; ring++)
    for (guint i = 0, rest = 0; i < G_N_ELEMENTS (self->sides[ring]); i++, rest &= rest - 1)
      {
        rest = rest == 0 ? ring : rest;
        self->sides[ring][i] = __builtin_ctz (rest);
      }
}

void
partition_borders_init (PartitionBorders *self, PartitionJob *job)
{
  const PartitionField *field = job->field;
  const guint32 down = field->stride;
  const guint32 offsets[8] = { -down, 1 - down, 1, down + 1, down, down - 1, -1U, -down - 1 };

  self->job = job;
  memcpy (self->offsets, offsets, sizeof offsets);
  fill_tables (self);
  partition_layout_init (&self->layout, job);
  self->labels = job->labels = partition_job_new (job, guint32, field->n_sites);
  self->errors = partition_job_new (job, PartitionLoad, field->groups);

  self->capacity = field->target.size + 4;
  self->rings = partition_job_new (job, PartitionRings, field->n_sites);
  self->movable = partition_job_new (job, guint32, (gsize) field->groups * self->capacity);
  self->n_movable = partition_job_new (job, guint32, field->groups);
  self->positions = partition_job_new (job, guint32, field->n_sites);
  self->marks = partition_job_new (job, guint8, field->n_sites);
}

static inline void
unlist (PartitionBorders *self, guint32 site)
{
  const guint32 group = self->labels[site];
  guint32 *list = self->movable + (gsize) group * self->capacity;
  const guint32 last = list[--self->n_movable[group]];

  list[self->positions[site] - 1] = last;
  self->positions[last] = self->positions[site];
  self->positions[site] = 0;
}

static inline void
refresh (PartitionBorders *self, guint32 site)
{
  const PartitionRings rings = self->rings[site];
  const guint32 group = self->labels[site];
  const gboolean on_border =
      ((rings.own | rings.holes) & PARTITION_RING_SIDES) != PARTITION_RING_SIDES;
  const gboolean is_by_hole =
      self->job->field->has_holes & (rings.holes != 0) & ((rings.own & PARTITION_RING_SIDES) != 0);
  const gboolean is_movable = on_border & (self->is_loose[rings.own] | is_by_hole);

  if (is_movable == (self->positions[site] != 0))
    return;

  if (!is_movable)
    unlist (self, site);
  else if (self->n_movable[group] < self->capacity)
    {
      self->movable[(gsize) group * self->capacity + self->n_movable[group]] = site;
      self->positions[site] = ++self->n_movable[group];
    }
}

static inline void
add_load (PartitionBorders *self, guint32 group, gint32 size, gint32 sum)
{
  PartitionLoad *error = &self->errors[group];

  self->n_wrong += partition_load_is_zero (*error);
  *error = (PartitionLoad){ error->size + size, error->sum + sum };
  self->n_wrong -= partition_load_is_zero (*error);
}

gboolean
partition_borders_reset (PartitionBorders *self, double caution)
{
  const PartitionField *field = self->job->field;

  if (!partition_layout_draw (&self->layout, caution, self->labels))
    return FALSE;

  self->n_wrong = field->groups;
  for (gsize group = 0; group < field->groups; group++)
    {
      self->errors[group] =
          (PartitionLoad){ -(gint32) field->target.size, -(gint32) field->target.sum };
      while (self->n_movable[group] > 0)
        self->positions[self->movable[group * self->capacity + --self->n_movable[group]]] = 0;
    }

  for (guint32 site = 0; site < field->n_sites && partition_job_work (self->job, 10); site++)
    {
      PartitionRings rings = { 0, 0 };

      if (self->labels[site] == PARTITION_NO_GROUP)
        continue;
      for (guint i = 0; i < 8; i++)
        {
          const guint32 label = self->labels[site + self->offsets[i]];

          rings.own |= (label == self->labels[site]) << i;
          rings.holes |= (label == PARTITION_NO_GROUP) << i;
        }
      self->rings[site] = rings;
      add_load (self, self->labels[site], 1, field->digits[site]);
      if (rings.own != 0xff)
        refresh (self, site);
    }
  return !self->job->stopped;
}

void
partition_borders_move (PartitionBorders *self, guint32 site, guint32 group)
{
  const gint32 digit = self->job->field->digits[site];
  guint changed = self->rings[site].own;
  guint own = 0;

  if (self->positions[site] != 0)
    unlist (self, site);
  add_load (self, self->labels[site], -1, -digit);
  add_load (self, group, 1, digit);
  self->labels[site] = group;
  for (guint i = 0; i < 8; i++)
    own |= (self->labels[site + self->offsets[i]] == group) << i;
  self->rings[site].own = own;
  refresh (self, site);

  for (changed |= own; changed != 0; changed &= changed - 1)
    {
      const guint i = __builtin_ctz (changed);
      const guint32 beside = site + self->offsets[i];

      self->rings[beside].own ^= 1 << (i ^ 4);
      refresh (self, beside);
    }
}
