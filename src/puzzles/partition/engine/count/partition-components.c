/* SPDX-License-Identifier: MIT */

#include "partition-components.h"

#include <string.h>

#define WORK_BATCH 4096

/* Whether the digits that occur, taken as often as needed, could make up a group. */
static gboolean
digits_can_reach (const PartitionGrid *grid, PartitionTarget target)
{
  guint present = 0;
  guint low;
  guint high;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != PARTITION_HOLE)
      present |= 1U << grid->cells[cell];
  low = g_bit_nth_lsf (present, -1);
  high = g_bit_nth_msf (present, -1);

  for (guint step = 2; step <= high - low; step++)
    {
      guint in_step = 0;

      for (guint digit = low; digit <= high; digit += step)
        in_step |= 1U << digit;
      if ((present & ~in_step) == 0 && (target.sum - target.size * low) % step != 0)
        return FALSE;
    }
  return high + (target.size - 1) * low <= target.sum &&
         low + (target.size - 1) * high >= target.sum;
}

/* Lists the piece around @seed at @cells, and makes holes of it in @unseen. */
static PartitionOutcome
flood (PartitionPieces *self, guint seed, guint8 *unseen, guint32 *cells, guint *n_cells)
{
  guint64 sum = 0;
  guint end = 0;

  cells[end++] = seed;
  unseen[seed] = PARTITION_HOLE;
  for (guint i = 0; i < end; i++)
    {
      guint neighbors[4];
      const guint n_neighbors = partition_grid_get_neighbors (self->grid, cells[i], neighbors);

      sum += self->grid->cells[cells[i]];
      for (guint side = 0; side < n_neighbors; side++)
        if (unseen[neighbors[side]] != PARTITION_HOLE)
          {
            unseen[neighbors[side]] = PARTITION_HOLE;
            cells[end++] = neighbors[side];
          }
      if (i % WORK_BATCH == 0 &&
          !tsr_budget_spend (self->cells.budget, i + 1 < WORK_BATCH ? 1 : WORK_BATCH))
        return PARTITION_STOPPED;
    }

  *n_cells = end;
  if (end % self->target.size != 0 || sum != (guint64) (end / self->target.size) * self->target.sum)
    return PARTITION_NONE;
  return PARTITION_SOLVED;
}

PartitionOutcome
partition_pieces_init (PartitionPieces *self, const PartitionGrid *grid, TsrBudget *budget)
{
  const gsize n_cells = partition_grid_count_cells (grid);
  guint32 *cells;
  guint32 *starts;
  guint8 *unseen;

  self->grid = grid;
  if (!partition_grid_get_target (grid, &self->target) || !digits_can_reach (grid, self->target))
    return PARTITION_NONE;
  if (self->target.size == 1)
    return PARTITION_SOLVED;

  cells = partition_block_init (&self->cells, budget, n_cells * sizeof (guint32));
  starts = partition_block_init (&self->starts, budget, (grid->groups / 2 + 1) * sizeof (guint32));
  unseen = partition_block_init (&self->cropped, budget, n_cells);
  if (cells == NULL || starts == NULL || unseen == NULL)
    return PARTITION_STOPPED;

  memcpy (unseen, grid->cells, n_cells);
  for (guint seed = 0; seed < n_cells; seed++)
    if (unseen[seed] != PARTITION_HOLE)
      {
        const guint start = starts[self->n_pieces];
        guint size;
        const PartitionOutcome outcome = flood (self, seed, unseen, cells + start, &size);

        if (outcome != PARTITION_SOLVED)
          return outcome;
        if (size > self->target.size)
          starts[++self->n_pieces] = start + size;
      }
  return PARTITION_SOLVED;
}

void
partition_pieces_clear (PartitionPieces *self)
{
  partition_block_clear (&self->cells);
  partition_block_clear (&self->starts);
  partition_block_clear (&self->cropped);
}

PartitionGrid
partition_pieces_crop (PartitionPieces *self, guint piece)
{
  const guint32 *starts = self->starts.data;
  const guint32 *cells = (const guint32 *) self->cells.data + starts[piece];
  const guint n_cells = starts[piece + 1] - starts[piece];
  const guint columns = self->grid->columns;
  const guint top = cells[0] / columns;
  guint8 *digits = self->cropped.data;
  guint bottom = top;
  guint left = columns;
  guint right = 0;
  PartitionGrid cropped;

  if (n_cells == partition_grid_count_cells (self->grid))
    return *self->grid;

  for (guint i = 0; i < n_cells; i++)
    {
      bottom = MAX (bottom, cells[i] / columns);
      left = MIN (left, cells[i] % columns);
      right = MAX (right, cells[i] % columns);
    }
  cropped =
      (PartitionGrid){ bottom - top + 1, right - left + 1, n_cells / self->target.size, digits };

  memset (digits, PARTITION_HOLE, partition_grid_count_cells (&cropped));
  for (guint i = 0; i < n_cells; i++)
    digits[(cells[i] / columns - top) * cropped.columns + cells[i] % columns - left] =
        self->grid->cells[cells[i]];
  return cropped;
}
