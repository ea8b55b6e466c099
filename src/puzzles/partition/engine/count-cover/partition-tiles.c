/* SPDX-License-Identifier: MIT */

#include "partition-tiles.h"

#include "puzzles/partition/engine/count/partition-groups.h"
#include "puzzles/partition/engine/count/partition-sweep.h"

/* Beyond this, one step of a search takes too long to stop in time, let alone to be of use. */
#define MAX_BYTES (16 * TSR_MIB)
/* A search needs several times the tiles' memory for its indexes. */
#define MEMORY_SHARE 8
#define MAX_PROMISING_SIZE 16

typedef struct
{
  PartitionTiles *tiles;
  TsrBudget *budget;
  gsize max_bytes;
} Collector;

static gboolean
add_tile (const guint32 *cells, guint size, gpointer user_data)
{
  Collector *collector = user_data;
  PartitionTiles *self = collector->tiles;
  guint64 *set;

  if (!partition_block_try_grow (&self->sets, collector->budget,
                                 (self->n_tiles + 1) * self->n_words * sizeof (guint64),
                                 collector->max_bytes))
    return FALSE;

  set = (guint64 *) self->sets.data + self->n_tiles++ * self->n_words;
  for (guint i = 0; i < size; i++)
    partition_words_set_bit (set, self->bit_of_cell[cells[i]]);
  for (guint i = 0; i < self->n_words; i++)
    {
      const guint64 next = i + 1 < self->n_words ? set[i + 1] : 0;

      self->joins_along[i] |= set[i] & (set[i] >> 1 | next << 63);
      self->joins_across[i] |= set[i] & (set[i] >> self->width | next << (64 - self->width));
    }
  return TRUE;
}

static void
map_cells (PartitionTiles *self)
{
  for (guint bit = 0; bit < partition_grid_count_cells (&self->grid); bit++)
    {
      const guint cell = partition_sweep_get_cell (&self->grid, bit);
      const guint digit = self->grid.cells[cell];

      self->cell_of_bit[bit] = cell;
      self->bit_of_cell[cell] = bit;
      if (digit == PARTITION_HOLE)
        continue;
      partition_words_set_bit (self->cells, bit);
      for (guint plane = 0; plane < PARTITION_DIGIT_BITS; plane++)
        if (digit >> plane & 1)
          partition_words_set_bit (self->digit_bits[plane], bit);
    }
}

static gboolean
collect (PartitionTiles *self, TsrBudget *budget, guint64 max_work)
{
  Collector collector = { self, budget,
                          MIN (MAX_BYTES, tsr_budget_get_memory_left (budget) / MEMORY_SHARE) };
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_autoptr (PartitionGroups) groups = partition_groups_new (&self->grid, self->target, share);

  tsr_budget_set_work_limit (share, max_work);
  return groups != NULL && partition_groups_visit_all (groups, add_tile, &collector);
}

gboolean
partition_tiles_are_promising (const PartitionGrid *grid)
{
  PartitionTarget target;

  return grid->groups > 2 && partition_grid_count_cells (grid) <= PARTITION_TILES_MAX_CELLS &&
         partition_grid_get_target (grid, &target) && target.size <= MAX_PROMISING_SIZE;
}

PartitionTiles *
partition_tiles_new (const PartitionGrid *grid, TsrBudget *budget, guint64 max_work)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_autoptr (PartitionTiles) self = NULL;

  if (n_cells > PARTITION_TILES_MAX_CELLS)
    return NULL;

  self = g_new0 (PartitionTiles, 1);
  self->grid = *grid;
  self->width = partition_sweep_get_width (grid);
  self->n_words = (n_cells + 63) / 64;
  map_cells (self);
  if (!partition_grid_get_target (grid, &self->target) || !collect (self, budget, max_work))
    return NULL;

  /* The end of one line is not beside the start of the next. */
  for (guint bit = self->width - 1; bit < n_cells; bit += self->width)
    self->joins_along[bit / 64] &= ~(G_GUINT64_CONSTANT (1) << (bit % 64));
  return g_steal_pointer (&self);
}

void
partition_tiles_free (PartitionTiles *self)
{
  partition_block_clear (&self->sets);
  g_free (self);
}

gboolean
partition_tiles_is_balanced (const PartitionTiles *self, const guint64 *pocket)
{
  guint size = 0;
  guint sum = 0;

  for (guint i = 0; i < self->n_words; i++)
    size += __builtin_popcountll (pocket[i]);
  if (size % self->target.size != 0)
    return FALSE;

  for (guint plane = 0; plane < PARTITION_DIGIT_BITS; plane++)
    for (guint i = 0; i < self->n_words; i++)
      sum += __builtin_popcountll (pocket[i] & self->digit_bits[plane][i]) << plane;
  return sum == size / self->target.size * self->target.sum;
}
