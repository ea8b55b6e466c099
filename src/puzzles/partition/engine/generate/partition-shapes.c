/* SPDX-License-Identifier: MIT */

#include "partition-shapes.h"

#include "puzzles/partition/engine/count/partition-groups.h"

static gboolean
add_shape (const guint32 *cells, guint size, gpointer user_data)
{
  guint8 narrow[PARTITION_MAX_SET_SIZE];

  for (guint i = 0; i < size; i++)
    narrow[i] = cells[i];
  g_byte_array_append (user_data, narrow, size);
  return TRUE;
}

PartitionShapes *
partition_shapes_new (guint rows, guint columns, guint size, TsrBudget *budget)
{
  static const guint8 zeros[PARTITION_MAX_SET_CELLS] = { 0 };
  const PartitionGrid grid = { rows, columns, rows * columns / size, zeros };
  g_autoptr (PartitionGroups) groups =
      partition_groups_new (&grid, (PartitionTarget){ size, 0 }, budget);
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  g_autoptr (PartitionShapes) self = g_new0 (PartitionShapes, 1);

  if (groups == NULL)
    tsr_budget_stop (budget, TSR_STOP_MEMORY);
  if (groups == NULL || !partition_groups_visit_all (groups, add_shape, cells))
    return NULL;

  self->size = size;
  self->n_shapes = cells->len / size;
  self->cells = g_byte_array_free (g_steal_pointer (&cells), FALSE);
  self->n_words = self->n_shapes / 64 + 1;
  self->holders = g_new0 (guint64, (gsize) rows * columns * self->n_words);
  for (guint shape = 0; shape < self->n_shapes; shape++)
    for (guint i = 0; i < size; i++)
      self->holders[partition_shapes_get (self, shape)[i] * self->n_words + shape / 64] |=
          (guint64) 1 << shape % 64;
  return g_steal_pointer (&self);
}

void
partition_shapes_free (PartitionShapes *self)
{
  g_free (self->cells);
  g_free (self->holders);
  g_free (self);
}
