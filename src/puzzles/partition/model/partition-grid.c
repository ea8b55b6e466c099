/* SPDX-License-Identifier: MIT */

#include "partition-grid.h"

gboolean
partition_grid_get_target (const PartitionGrid *self, PartitionTarget *target)
{
  guint size = 0;
  guint sum = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (self); cell++)
    if (self->cells[cell] != PARTITION_HOLE)
      {
        size++;
        sum += self->cells[cell];
      }
  if (size == 0 || self->groups == 0 || size % self->groups != 0 || sum % self->groups != 0)
    return FALSE;

  *target = (PartitionTarget){ size / self->groups, sum / self->groups };
  return TRUE;
}

guint
partition_grid_get_neighbors (const PartitionGrid *self, guint cell, guint neighbors[4])
{
  const guint row = cell / self->columns;
  const guint column = cell % self->columns;
  const gboolean inside[4] = { row > 0, column > 0, column + 1 < self->columns,
                               row + 1 < self->rows };
  const guint beside[4] = { cell - self->columns, cell - 1, cell + 1, cell + self->columns };
  guint count = 0;

  for (guint side = 0; side < 4; side++)
    if (inside[side] && self->cells[beside[side]] != PARTITION_HOLE)
      neighbors[count++] = beside[side];
  return count;
}

void
partition_grid_normalize_labels (const PartitionGrid *self, guint32 *labels)
{
  g_autofree guint32 *rank = g_new0 (guint32, self->groups);
  guint32 n_seen = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (self); cell++)
    {
      if (labels[cell] == PARTITION_NO_GROUP)
        continue;
      if (rank[labels[cell]] == 0)
        rank[labels[cell]] = ++n_seen;
      labels[cell] = rank[labels[cell]] - 1;
    }
}

guint8 *
partition_grid_dup_outline (const PartitionGrid *self)
{
  guint8 *cells = g_new (guint8, partition_grid_count_cells (self));

  for (guint cell = 0; cell < partition_grid_count_cells (self); cell++)
    cells[cell] = self->cells[cell] == PARTITION_HOLE ? PARTITION_HOLE : 0;
  return cells;
}
