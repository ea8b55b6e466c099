/* SPDX-License-Identifier: MIT */

#include "partition-tiling.h"

#include "puzzles/partition/engine/partition-engine.h"

#define TRADES_PER_CELL 120
#define REACHED (PARTITION_NO_GROUP - 1)

PartitionTiling *
partition_tiling_new (const PartitionGrid *grid, guint size, const guint32 *labels)
{
  const guint n_cells = partition_grid_count_cells (grid);
  PartitionTiling *self = g_new0 (PartitionTiling, 1);
  g_autofree guint *filled = g_new0 (guint, grid->groups);

  self->grid = *grid;
  self->size = size;
  self->labels = g_memdup2 (labels, n_cells * sizeof (guint32));
  self->members = g_new0 (guint32, n_cells);
  self->queue = g_new0 (guint32, size);
  for (guint cell = 0; cell < n_cells; cell++)
    if (labels[cell] != PARTITION_NO_GROUP)
      self->members[labels[cell] * size + filled[labels[cell]]++] = cell;
  return self;
}

void
partition_tiling_free (PartitionTiling *self)
{
  g_free (self->labels);
  g_free (self->members);
  g_free (self->queue);
  g_free (self);
}

static guint
draw_neighbor (const PartitionTiling *self, guint cell, TsrRandom *random)
{
  guint neighbors[4];
  const guint count = partition_grid_get_neighbors (&self->grid, cell, neighbors);

  return count > 0 ? neighbors[tsr_random_below (random, count)] : cell;
}

gboolean
partition_tiling_draw_trade (const PartitionTiling *self, TsrRandom *random, PartitionTrade *trade)
{
  guint neighbors[4];
  guint n_neighbors;
  guint32 other;

  trade->a = self->members[tsr_random_below (random, self->grid.groups * self->size)];
  other = self->labels[draw_neighbor (self, trade->a, random)];
  if (other == self->labels[trade->a])
    return FALSE;

  trade->b = partition_tiling_get_group (self, other)[tsr_random_below (random, self->size)];
  n_neighbors = partition_grid_get_neighbors (&self->grid, trade->b, neighbors);
  for (guint i = 0; i < n_neighbors; i++)
    if (self->labels[neighbors[i]] == self->labels[trade->a])
      return TRUE;
  return FALSE;
}

static gboolean
is_connected (PartitionTiling *self, guint start)
{
  const guint32 label = self->labels[start];
  guint end = 1;

  self->queue[0] = start;
  self->labels[start] = REACHED;
  for (guint next = 0; next < end; next++)
    {
      guint neighbors[4];
      const guint count = partition_grid_get_neighbors (&self->grid, self->queue[next], neighbors);

      for (guint i = 0; i < count; i++)
        if (self->labels[neighbors[i]] == label)
          {
            self->labels[neighbors[i]] = REACHED;
            self->queue[end++] = neighbors[i];
          }
    }
  for (guint i = 0; i < end; i++)
    self->labels[self->queue[i]] = label;
  return end == self->size;
}

static void
replace_member (PartitionTiling *self, guint32 group, guint leaving, guint coming)
{
  for (guint i = group * self->size; i < (group + 1) * self->size; i++)
    if (self->members[i] == leaving)
      self->members[i] = coming;
}

gboolean
partition_tiling_trade (PartitionTiling *self, PartitionTrade trade)
{
  const guint32 group_a = self->labels[trade.a];
  const guint32 group_b = self->labels[trade.b];

  self->labels[trade.a] = group_b;
  self->labels[trade.b] = group_a;
  if (!is_connected (self, trade.a) || !is_connected (self, trade.b))
    {
      self->labels[trade.a] = group_a;
      self->labels[trade.b] = group_b;
      return FALSE;
    }
  replace_member (self, group_a, trade.a, trade.b);
  replace_member (self, group_b, trade.b, trade.a);
  return TRUE;
}

/* How many sides the two cells share with their own groups. */
static int
count_inner_sides (const PartitionTiling *self, PartitionTrade trade)
{
  int count = 0;

  for (guint i = 0; i < 2; i++)
    {
      const guint cell = i == 0 ? trade.a : trade.b;
      guint neighbors[4];

      for (guint side = partition_grid_get_neighbors (&self->grid, cell, neighbors); side-- > 0;)
        count += self->labels[neighbors[side]] == self->labels[cell];
    }
  return count;
}

void
partition_tiling_shuffle (PartitionTiling *self, guint thinning, TsrRandom *random)
{
  for (guint i = 0; i < TRADES_PER_CELL * partition_grid_count_cells (&self->grid); i++)
    {
      PartitionTrade trade;
      int before;

      if (!partition_tiling_draw_trade (self, random, &trade))
        continue;
      before = thinning > 0 ? count_inner_sides (self, trade) : 0;
      if (partition_tiling_trade (self, trade) && thinning > 0 &&
          count_inner_sides (self, trade) > before && tsr_random_below (random, 100) < thinning)
        partition_tiling_trade (self, trade);
    }
}

PartitionTiling *
partition_tiling_new_for_outline (const PartitionGrid *grid, TsrBudget *budget)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_autofree guint8 *zeros = partition_grid_dup_outline (grid);
  g_autofree guint32 *labels = g_new0 (guint32, n_cells);
  const PartitionProblem outline = { { grid->rows, grid->columns, grid->groups, zeros } };
  g_autoptr (TsrBudget) one_thread = tsr_budget_new_child (budget);
  PartitionTarget target;

  tsr_budget_set_threads (one_thread, 1);
  if (!partition_grid_get_target (&outline.grid, &target) ||
      partition_solve (&outline, 0, one_thread, labels) != PARTITION_SOLVED)
    return NULL;
  return partition_tiling_new (grid, target.size, labels);
}

PartitionTiling *
partition_tiling_new_random (const PartitionGrid *grid, guint size, TsrRandom *random)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_autofree guint32 *labels = g_new0 (guint32, n_cells);
  PartitionTiling *self;

  /* Start from a snake through the rows, cut into lengths. */
  for (guint step = 0; step < n_cells; step++)
    {
      const guint row = step / grid->columns;
      const guint along = step % grid->columns;

      labels[row * grid->columns + (row % 2 == 0 ? along : grid->columns - 1 - along)] =
          step / size;
    }

  self = partition_tiling_new (grid, size, labels);
  partition_tiling_shuffle (self, 0, random);
  return self;
}
