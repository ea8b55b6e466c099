/* SPDX-License-Identifier: MIT */

#include "partition-field.h"

void
partition_field_init (
    PartitionField *self, const guint8 *digits, guint stride, guint n_sites, PartitionTarget target)
{
  *self = (PartitionField){
    .stride = stride, .n_sites = n_sites, .target = target, .lowest = 9, .digits = digits
  };

  for (guint site = 0; site < n_sites; site++)
    if (digits[site] != PARTITION_HOLE)
      self->digit_counts[digits[site]]++;

  for (guint digit = 0; digit <= 9; digit++)
    if (self->digit_counts[digit] > 0)
      {
        self->n_cells += self->digit_counts[digit];
        self->lowest = MIN (self->lowest, digit);
        self->highest = digit;
      }
  self->groups = self->n_cells / target.size;
  self->has_holes = self->n_cells < (stride - 2) * (n_sites / stride - 2);
}

void
partition_field_mark_holes (const PartitionField *self, guint8 *marks)
{
  const PartitionField field = *self;

  for (guint site = 0; site < field.n_sites; site++)
    marks[site] = field.digits[site] == PARTITION_HOLE;
}
