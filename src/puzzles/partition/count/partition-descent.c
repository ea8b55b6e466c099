/* SPDX-License-Identifier: MIT */

#include "partition-descent.h"

#include <string.h>

#include "partition-tile-sets.h"

#define WORK_BATCH 32768
#define ENTER_WORK 16
#define WORK_PER_REPORT (1 << 23)
#define PADDING_TILES 8

/* Grids of up to 192 cells, where nearly all the time goes, get code for their number of words. */
#define FOR_WORDS(n_words, func, ...)                                                              \
  ((n_words) == 1   ? func (__VA_ARGS__, 1)                                                        \
   : (n_words) == 2 ? func (__VA_ARGS__, 2)                                                        \
   : (n_words) == 3 ? func (__VA_ARGS__, 3)                                                        \
                    : func (__VA_ARGS__, n_words))

static const guint64 no_cells[PARTITION_TILES_MAX_WORDS];

gboolean
partition_descent_init (PartitionDescent *self, const PartitionTiles *tiles, TsrBudget *budget)
{
  *self = (PartitionDescent){ .tiles = tiles, .budget = budget };
  self->forks =
      partition_block_init (&self->storage, budget, tiles->grid.groups * sizeof (PartitionFork));
  self->is_over = self->forks == NULL;
  return !self->is_over;
}

void
partition_descent_clear (PartitionDescent *self)
{
  for (guint depth = 0; self->forks != NULL && depth < self->tiles->grid.groups; depth++)
    {
      partition_block_clear (&self->forks[depth].choices);
      partition_block_clear (&self->forks[depth].others);
    }
  partition_block_clear (&self->storage);
}

void
partition_descent_spend (PartitionDescent *self, guint units)
{
  self->work += units;
  if (G_LIKELY (self->work - self->work_charged < WORK_BATCH))
    return;
  self->is_over |= !tsr_budget_spend (self->budget, self->work - self->work_charged);
  self->work_charged = self->work;
}

gboolean
partition_descent_is_report_due (PartitionDescent *self)
{
  if (self->work - self->work_reported < WORK_PER_REPORT)
    return FALSE;
  self->work_reported = self->work;
  return TRUE;
}

double
partition_descent_get_fraction (const PartitionDescent *self, guint depth)
{
  double fraction = 0;
  double share = 1;

  for (guint i = 0; i < depth && share > 1e-9; i++)
    {
      share /= self->forks[i].n_choices;
      fraction += share * self->forks[i].n_tried;
    }
  return fraction;
}

PARTITION_INLINE gboolean
enter (PartitionDescent *self, guint depth, const guint64 *tile, guint n_words)
{
  const PartitionTiles *tiles = self->tiles;
  guint64 rest[PARTITION_TILES_MAX_WORDS];
  guint64 pocket[PARTITION_TILES_MAX_WORDS];

  for (guint i = 0; i < n_words; i++)
    rest[i] = depth > 0 ? self->forks[depth - 1].left[i] & ~tile[i] : tiles->cells[i];
  partition_words_copy (self->forks[depth].left, rest, n_words);

  while (TRUE)
    {
      partition_tiles_flood (tiles, rest, pocket, n_words);
      if (partition_words_equal (pocket, rest, n_words))
        return TRUE;
      if (!partition_tiles_is_balanced (tiles, pocket))
        return FALSE;
      for (guint i = 0; i < n_words; i++)
        rest[i] &= ~pocket[i];
      self->work += n_words;
    }
}

gboolean
partition_descent_enter (PartitionDescent *self, guint depth, const guint64 *tile)
{
  const guint n_words = self->tiles->n_words;

  partition_descent_spend (self, ENTER_WORK * n_words);
  return !self->is_over && FOR_WORDS (n_words, enter, self, depth, tile);
}

static inline guint64 *
make_room (PartitionDescent *self, PartitionBlock *block, gsize n_tiles)
{
  const gsize size = (n_tiles + PADDING_TILES) * self->tiles->n_words * sizeof (guint64);

  if (G_UNLIKELY (size > block->size))
    {
      partition_block_clear (block);
      self->is_over |= partition_block_init (block, self->budget, size + size / 8) == NULL;
    }
  return block->data;
}

PARTITION_INLINE guint
find_first (const guint64 *cells, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    if (cells[i] != 0)
      return 64 * i + __builtin_ctzll (cells[i]);
  return 0;
}

/* Returns the cell to branch on, and sets the number of choices. A cell with none or one is taken
 * anywhere. Otherwise it is within a group's reach of the first, since a search that sweeps over
 * the grid comes back to the same cells left far more often than one that jumps about. */
PARTITION_INLINE guint
choose_cell (const PartitionTiles *tiles,
             const PartitionCensus *census,
             PartitionFork *fork,
             guint n_words)
{
  const guint end = find_first (fork->left, n_words) + (tiles->target.size - 1) * tiles->width + 1;
  guint64 cells[PARTITION_TILES_MAX_WORDS];

  partition_words_copy (cells, fork->left, n_words);
  fork->n_choices = partition_census_keep_rarest (census, cells, n_words);
  if (fork->n_choices > 1 && find_first (cells, n_words) >= end)
    {
      for (guint i = 0; i < n_words; i++)
        cells[i] = 64 * i >= end ? 0 : fork->left[i] & G_MAXUINT64 >> (64 - MIN (end - 64 * i, 64));
      fork->n_choices = partition_census_keep_rarest (census, cells, n_words);
    }
  return find_first (cells, n_words);
}

PARTITION_INLINE void
branch (PartitionDescent *self, guint depth, const guint64 *tile, guint n_words)
{
  PartitionFork *fork = &self->forks[depth];
  const guint64 *candidates = depth > 0 ? fork[-1].others.data : self->tiles->sets.data;
  const gsize n_candidates = depth > 0 ? fork[-1].n_others : self->tiles->n_tiles;
  guint64 *fitting = make_room (self, &fork->others, n_candidates);
  PartitionCensus census;
  gsize n_fitting;
  guint bit;

  fork->n_choices = 0;
  fork->n_tried = 0;
  if (fitting == NULL)
    return;

  n_fitting = partition_tile_sets_filter (candidates, n_candidates, depth > 0 ? tile : no_cells,
                                          fitting, n_words);
  memset (fitting + n_fitting * n_words, 0, sizeof (guint64) * PADDING_TILES * n_words);
  partition_census_take (&census, fitting, n_fitting, n_words);
  self->work += (n_candidates + 2 * n_fitting) * n_words / 4;

  bit = choose_cell (self->tiles, &census, fork, n_words);
  if (fork->n_choices > 0 && make_room (self, &fork->choices, fork->n_choices) != NULL)
    partition_tile_sets_split (fitting, n_fitting, bit, fork->choices.data, n_words);
  fork->n_others = n_fitting - fork->n_choices;
}

void
partition_descent_branch (PartitionDescent *self, guint depth, const guint64 *tile)
{
  FOR_WORDS (self->tiles->n_words, branch, self, depth, tile);
}
