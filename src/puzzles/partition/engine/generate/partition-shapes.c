/* SPDX-License-Identifier: MIT */

#include "partition-shapes.h"

#include "puzzles/partition/engine/parts/partition-catalog.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"

/* The tuner adds up every shape again and again, so it gets them at a byte for each cell. */
static PartitionShapes *
pack (const PartitionCatalog *catalog, const PartitionPiece *whole)
{
  PartitionShapes *self = g_new (PartitionShapes, 1);
  guint8 cell_of_site[(PARTITION_MAX_SET_SIDE + 2) * (PARTITION_MAX_SET_SIDE + 2)] = { 0 };

  *self = (PartitionShapes){ catalog->size, catalog->n_options,
                             .n_words = catalog->n_options / 64 + 1 };
  self->cells = g_new (guint8, (gsize) self->n_shapes * self->size);
  self->holders = g_new0 (guint64, (gsize) whole->field.n_cells * self->n_words);
  for (guint cell = 0; cell < whole->field.n_cells; cell++)
    cell_of_site[partition_piece_get_site (whole, cell)] = cell;

  for (guint shape = 0; shape < self->n_shapes; shape++)
    for (guint i = shape * self->size; i < (shape + 1) * self->size; i++)
      {
        const guint cell = self->cells[i] = cell_of_site[catalog->sites[i]];

        self->holders[cell * self->n_words + shape / 64] |= (guint64) 1 << shape % 64;
      }
  return self;
}

PartitionShapes *
partition_shapes_new (guint rows, guint columns, guint size, TsrBudget *budget)
{
  static const guint8 zeros[PARTITION_MAX_SET_CELLS] = { 0 };
  const PartitionProblem problem = { { rows, columns, rows * columns / size, zeros } };
  g_auto (PartitionJob) memory = { .budget = budget };
  g_auto (PartitionCatalog) catalog = { budget };
  PartitionPiece whole;

  if (partition_piece_init_whole (&whole, &problem, &memory) &&
      partition_catalog_fill (&catalog, &whole.field, 0, G_MAXINT64))
    return pack (&catalog, &whole);
  if (tsr_budget_get_stop (budget) == TSR_STOP_NONE)
    tsr_budget_stop (budget, TSR_STOP_MEMORY);
  return NULL;
}

void
partition_shapes_free (PartitionShapes *self)
{
  g_free (self->cells);
  g_free (self->holders);
  g_free (self);
}
