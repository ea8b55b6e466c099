/* SPDX-License-Identifier: MIT */

#include "partition-planting.h"

#include <string.h>

#define SHUFFLES_PER_CELL 40

static void
set_digit (PartitionPlanting *self, guint cell, guint digit)
{
  self->uses[self->digits[cell]]--;
  self->digits[cell] = digit;
  self->uses[digit]++;
}

static void
move_amount (PartitionPlanting *self, guint from, guint to, int amount)
{
  set_digit (self, from, self->digits[from] - amount);
  set_digit (self, to, self->digits[to] + amount);
}

void
partition_planting_undo (PartitionPlanting *self, PartitionTransfer transfer)
{
  move_amount (self, transfer.to, transfer.from, transfer.amount);
}

static gboolean
is_overused (const PartitionPlanting *self, guint cell)
{
  return self->uses[self->digits[cell]] > self->max_uses;
}

gboolean
partition_planting_try (PartitionPlanting *self, guint cell, PartitionTransfer *transfer)
{
  const guint32 *group;
  guint mate, from, to, most;
  gboolean outwards;

  if (self->digits[cell] == PARTITION_HOLE)
    return FALSE;

  group = partition_tiling_get_group (self->tiling, self->tiling->labels[cell]);
  mate = group[tsr_random_below (self->random, self->target.size)];
  outwards = tsr_random_below (self->random, 2);
  from = outwards ? cell : mate;
  to = outwards ? mate : cell;
  most = MIN (self->digits[from], 9 - self->digits[to]);
  if (from == to || most == 0)
    return FALSE;

  *transfer = (PartitionTransfer){ from, to, 1 + tsr_random_below (self->random, most) };
  move_amount (self, from, to, transfer->amount);
  if (!is_overused (self, from) && !is_overused (self, to))
    return TRUE;
  partition_planting_undo (self, *transfer);
  return FALSE;
}

void
partition_planting_init (PartitionPlanting *self,
                         const PartitionTiling *tiling,
                         guint sum,
                         guint max_percent,
                         TsrRandom *random)
{
  const guint n_cells = partition_grid_count_cells (&tiling->grid);
  const guint n_digits = tiling->grid.groups * tiling->size;
  PartitionTransfer transfer;

  *self = (PartitionPlanting){ tiling,
                               random,
                               tiling->grid,
                               { tiling->size, sum },
                               .max_uses = MAX ((n_digits * max_percent + 99) / 100, 2) };
  self->grid.cells = self->digits;
  memset (self->digits, PARTITION_HOLE, n_cells);
  for (guint i = 0; i < n_digits; i++)
    self->uses[self->digits[tiling->members[i]] = (sum + i % tiling->size) / tiling->size]++;
  for (guint i = 0; i < SHUFFLES_PER_CELL * n_cells; i++)
    partition_planting_try (self, i % n_cells, &transfer);
}
