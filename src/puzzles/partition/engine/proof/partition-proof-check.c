/* SPDX-License-Identifier: MIT */

#include "partition-audit.h"

#define FLAW_DIVIDES N_ ("The cells and their total do divide evenly.")
#define FLAW_DIGITS N_ ("The digits alone do not rule out a solution.")

/* With larger groups, the sums of squares could pass 64 bits. */
#define MAX_REGION_GROUP 65536

/* Lists the piece around the proof's cell, and returns the sum of its digits. */
static gint64
find_piece (PartitionAudit *self)
{
  gint64 sum = 0;

  self->cells[self->n_cells++] = self->proof->cell;
  self->is_in_piece[self->proof->cell] = TRUE;
  for (guint i = 0; i < self->n_cells && partition_audit_step (self); i++)
    {
      const guint32 cell = self->cells[i];
      guint32 *beside = self->beside[cell];

      sum += self->grid->cells[cell];
      beside[0] = beside[1] = beside[2] = beside[3] = cell;
      for (guint side = partition_grid_get_neighbors (self->grid, cell, beside); side-- > 0;)
        if (!self->is_in_piece[beside[side]])
          {
            self->is_in_piece[beside[side]] = TRUE;
            self->cells[self->n_cells++] = beside[side];
          }
    }

  return sum;
}

/* Some group holds its share of the digits from the threshold on, and then even the best digits for
 * it make its sum too high. Too low is the same with each digit taken from 9. */
static const char *
check_extremes (PartitionAudit *self, gboolean is_low)
{
  const gint64 given = partition_proof_get (self->proof, 0);
  const gint64 threshold = is_low ? 9 - given : given;
  gint64 counts[10] = { 0 };
  gint64 n_extreme = 0;
  gint64 n_taken = 0;
  gint64 sum = 0;

  for (guint i = 0; i < self->n_cells; i++)
    {
      const int digit = self->grid->cells[self->cells[i]];

      counts[is_low ? 9 - digit : digit]++;
      n_extreme += self->evidence->is_shown[self->cells[i]] =
          (is_low ? 9 - digit : digit) >= threshold;
    }
  self->evidence->figures[0] = (n_extreme + self->groups - 1) / self->groups;

  for (guint digit = 0; digit <= 9; digit++)
    for (; digit >= threshold && counts[digit] > 0 && n_taken < self->evidence->figures[0];
         counts[digit]--, n_taken++)
      sum += digit;
  for (guint digit = 0; digit <= 9; digit++)
    for (; counts[digit] > 0 && n_taken < self->size; counts[digit]--, n_taken++)
      sum += digit;

  return sum > (is_low ? 9 * self->size - self->sum : self->sum) ? NULL : FLAW_DIGITS;
}

/* With fewer exceptions than groups, some group has none. */
static const char *
check_remainder (PartitionAudit *self)
{
  const gint64 divisor = partition_proof_get (self->proof, 0);
  const gint64 remainder = partition_proof_get (self->proof, 1);

  if (divisor < 2)
    return PARTITION_FLAW_MISFIT;
  for (guint i = 0; i < self->n_cells; i++)
    self->evidence->figures[0] += self->evidence->is_shown[self->cells[i]] =
        self->grid->cells[self->cells[i]] % divisor != remainder;

  return self->evidence->figures[0] < self->groups &&
                 (remainder * self->size - self->sum) % divisor != 0
             ? NULL
             : FLAW_DIGITS;
}

static gboolean
read_region (PartitionAudit *self)
{
  gint64 end = 0;

  for (guint i = 1; i + 1 < self->proof->numbers->len; i += 2)
    {
      const gint64 first = partition_proof_get (self->proof, i);

      if (first < end)
        return FALSE;
      end = first + partition_proof_get (self->proof, i + 1);
      for (gint64 cell = first; cell < end; cell++)
        if (partition_audit_has_cell (self, cell))
          self->evidence->is_shown[cell] = TRUE;
        else
          return FALSE;
      end = MAX (end, first);
    }

  return TRUE;
}

/* The inequality is in docs/partition-proofs.md. Here each side is times 4 × spread × size². */
static const char *
check_region (PartitionAudit *self)
{
  const guint8 *is_inside = self->evidence->is_shown;
  const gint64 spread = partition_proof_get (self->proof, 0);
  const gint64 size = self->size;
  g_autofree guint32 *distances = g_new0 (guint32, partition_grid_count_cells (self->grid));
  g_autofree guint32 *queue = g_new (guint32, self->n_cells);
  guint n_queued = 0;
  gint64 lack = 0;
  gint64 supply = 0;

  if (spread < 1 || spread > 9 || size > MAX_REGION_GROUP || !read_region (self))
    return PARTITION_FLAW_MISFIT;

  for (guint i = 0; i < 4 * self->n_cells; i++)
    {
      const guint32 cell = self->cells[i / 4];

      if (i % 4 == 0 && is_inside[cell])
        lack += self->sum - size * self->grid->cells[cell];
      if (distances[cell] == 0 && is_inside[self->beside[cell][i % 4]] != is_inside[cell])
        distances[queue[n_queued++] = cell] = 1;
    }
  for (guint i = 0; i < n_queued && distances[queue[i]] < size; i++)
    {
      const guint32 cell = queue[i];
      const gint64 excess = size * self->grid->cells[cell] - self->sum;
      const gint64 gain =
          (is_inside[cell] ? -excess : excess) - spread * (2 * (gint64) distances[cell] - 1 - size);

      supply += gain > 0 ? gain * gain : 0;
      for (guint side = 0; side < 4; side++)
        if (distances[self->beside[cell][side]] == 0)
          distances[queue[n_queued++] = self->beside[cell][side]] = distances[cell] + 1;
    }

  self->evidence->figures[0] = lack / size;
  self->evidence->figures[1] = (supply + 4 * spread * size * size - 1) / (4 * spread * size * size);

  return self->evidence->figures[0] > self->evidence->figures[1]
             ? NULL
             : N_ ("The cells within reach could make up what the region lacks.");
}

static const char *
check_piece (PartitionAudit *self)
{
  const guint n_numbers = self->proof->numbers->len;

  switch (self->proof->kind)
    {
    case PARTITION_PROOF_TOO_HIGH:
    case PARTITION_PROOF_TOO_LOW:
      return n_numbers == 1 ? check_extremes (self, self->proof->kind == PARTITION_PROOF_TOO_LOW)
                            : PARTITION_FLAW_MISFIT;
    case PARTITION_PROOF_REMAINDER:
      return n_numbers == 2 ? check_remainder (self) : PARTITION_FLAW_MISFIT;
    case PARTITION_PROOF_REGION:
      return n_numbers % 2 == 1 ? check_region (self) : PARTITION_FLAW_MISFIT;
    case PARTITION_PROOF_CELL:
      return partition_audit_cell (self);
    case PARTITION_PROOF_WEIGHTS:
      return partition_audit_weights (self);
    case PARTITION_PROOF_COVER:
      return partition_audit_cover (self);
    case PARTITION_PROOF_COLORING:
      return partition_audit_coloring (self);
    case PARTITION_PROOF_TOTALS:
    case PARTITION_PROOF_PIECE:
      return FLAW_DIVIDES;
    case PARTITION_PROOF_SEARCH:
    default:
      return PARTITION_FLAW_UNFINISHED;
    }
}

const char *
partition_proof_find_flaw (const PartitionProof *proof,
                           const PartitionGrid *grid,
                           TsrBudget *budget,
                           PartitionEvidence *evidence)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_autofree guint32 *cells = g_new (guint32, n_cells);
  g_autofree guint8 *is_in_piece = g_new0 (guint8, n_cells);
  g_autofree gpointer beside = g_new (guint32, 4 * (gsize) n_cells);
  PartitionAudit self = {
    grid, proof, budget, evidence, .cells = cells, .is_in_piece = is_in_piece, .beside = beside
  };
  guint size = 0;
  gint64 sum = 0;

  *evidence = (PartitionEvidence){ g_new0 (guint8, n_cells) };
  for (guint cell = 0; cell < n_cells; cell++)
    if (grid->cells[cell] != PARTITION_HOLE)
      {
        size++;
        sum += grid->cells[cell];
      }
  if (size == 0 || grid->groups == 0 || size % grid->groups != 0 || sum % grid->groups != 0)
    return proof->kind == PARTITION_PROOF_TOTALS ? NULL : PARTITION_FLAW_MISFIT;
  if (proof->kind == PARTITION_PROOF_TOTALS)
    return FLAW_DIVIDES;
  if (proof->cell >= n_cells || grid->cells[proof->cell] == PARTITION_HOLE)
    return PARTITION_FLAW_MISFIT;

  self.size = (int) (size / grid->groups);
  self.sum = (int) (sum / grid->groups);
  sum = find_piece (&self);
  self.groups = self.n_cells / self.size;
  if (!tsr_budget_spend (budget, 1))
    return PARTITION_FLAW_UNFINISHED;
  if (self.n_cells % self.size == 0 && sum == (gint64) self.groups * self.sum)
    return check_piece (&self);

  memcpy (evidence->is_shown, is_in_piece, n_cells);
  evidence->figures[0] = self.n_cells;
  evidence->figures[1] = sum;

  return proof->kind == PARTITION_PROOF_PIECE ? NULL : PARTITION_FLAW_MISFIT;
}
