/* SPDX-License-Identifier: MIT */

#include "partition-state.h"

#include "core/tsr-random.h"
#include "partition-collection.h"

static guint8 *
get_cells (PartitionState *self)
{
  return (guint8 *) (self + 1);
}

static PartitionState *
new_zeros (guint rows, guint columns, guint groups, PartitionMode mode)
{
  PartitionState *self = tsr_state_new (&partition_puzzle, sizeof *self + (gsize) rows * columns);

  self->grid = (PartitionGrid){ rows, columns, groups, get_cells (self) };
  self->mode = mode;
  return self;
}

PartitionState *
partition_state_new (const PartitionGrid *grid, PartitionMode mode, const PartitionGame *game)
{
  PartitionState *self = new_zeros (grid->rows, grid->columns, grid->groups, mode);

  memcpy (get_cells (self), grid->cells, partition_grid_count_cells (grid));
  if (game != NULL)
    {
      self->game = partition_game_ref (game);
      self->base.weight += partition_game_get_weight (game);
    }
  return self;
}

void
partition_state_take_labels (PartitionState *self, guint32 *labels)
{
  self->labels = labels;
  if (labels != NULL)
    self->base.weight += partition_grid_count_cells (&self->grid) * sizeof *labels;
}

void
partition_state_set_sketch (PartitionState *self, const PartitionGame *sketch)
{
  if (sketch == NULL)
    return;
  self->sketch = partition_game_ref (sketch);
  self->base.weight += partition_game_get_weight (sketch);
}

void
partition_state_clear (TsrState *state)
{
  PartitionState *self = (PartitionState *) state;

  g_clear_pointer (&self->game, partition_game_unref);
  g_clear_pointer (&self->collection, partition_collection_free);
  g_clear_pointer (&self->sketch, partition_game_unref);
  g_free (self->labels);
}

TsrState *
partition_state_with_mode (const PartitionState *self, PartitionMode mode)
{
  PartitionState *next = partition_state_new (&self->grid, mode, self->game);
  const gsize n_cells = partition_grid_count_cells (&self->grid);

  partition_state_take_labels (next, g_memdup2 (self->labels, n_cells * sizeof *self->labels));
  partition_state_set_sketch (next, self->sketch);
  return &next->base;
}

TsrState *
partition_state_with_sketch (const PartitionState *self, const PartitionGame *sketch)
{
  PartitionState *next = partition_state_new (&self->grid, self->mode, self->game);

  partition_state_set_sketch (next, sketch);
  return &next->base;
}

TsrState *
partition_state_with_groups (const PartitionState *self, guint groups)
{
  PartitionState *next = partition_state_new (&self->grid, self->mode, NULL);

  next->grid.groups = groups;
  partition_state_set_sketch (next, self->sketch);
  return &next->base;
}

TsrState *
partition_state_with_cell (const PartitionState *self, guint cell, guint8 value)
{
  PartitionState *next = partition_state_new (&self->grid, self->mode, NULL);

  get_cells (next)[cell] = value;
  return &next->base;
}

TsrState *
partition_state_with_size (const PartitionState *self, guint rows, guint columns)
{
  const PartitionGrid *old = &self->grid;
  PartitionState *next = new_zeros (rows, columns, old->groups, self->mode);

  for (gsize row = 0; row < MIN (rows, old->rows); row++)
    memcpy (get_cells (next) + row * columns, old->cells + row * old->columns,
            MIN (columns, old->columns));
  return &next->base;
}

TsrState *
partition_state_with_zeros (const PartitionState *self)
{
  return &new_zeros (self->grid.rows, self->grid.columns, self->grid.groups, self->mode)->base;
}

TsrState *
partition_state_with_random_digits (const PartitionState *self, guint64 seed)
{
  PartitionState *next = partition_state_new (&self->grid, self->mode, NULL);
  const guint n_cells = partition_grid_count_cells (&self->grid);
  TsrRandom random = tsr_random_seeded (seed, 0);
  guint8 *cells = get_cells (next);
  guint n_digits = 0;
  guint total = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    if (cells[cell] != PARTITION_HOLE)
      {
        cells[cell] = tsr_random_below (&random, 10);
        total += cells[cell];
        n_digits++;
      }
  if (n_digits == 0 || n_digits % self->grid.groups != 0)
    return &next->base;

  for (guint cell = tsr_random_below (&random, n_cells); total % self->grid.groups != 0;
       cell = (cell + 1) % n_cells)
    if (cells[cell] != PARTITION_HOLE && cells[cell] > 0)
      {
        cells[cell]--;
        total--;
      }
  return &next->base;
}
