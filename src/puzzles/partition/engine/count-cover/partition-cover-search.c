/* SPDX-License-Identifier: MIT */

#include "partition-cover-search.h"

#include <string.h>

#define WORK_BATCH 32768
#define ENTER_WORK 16
#define WORK_PER_REPORT (1 << 23)
/* The work of adding one cell of one tile to an index. */
#define ROSTER_WORK 2

gboolean
partition_cover_search_init (PartitionCoverSearch *self,
                             const PartitionTiles *tiles,
                             TsrBudget *budget)
{
  *self = (PartitionCoverSearch){ .tiles = tiles, .budget = budget };
  self->forks =
      partition_block_init (&self->storage, budget, tiles->grid.groups * sizeof (PartitionFork));
  self->is_over = self->forks == NULL;
  return !self->is_over;
}

void
partition_cover_search_clear (PartitionCoverSearch *self)
{
  for (guint depth = 0; self->forks != NULL && depth < self->tiles->grid.groups; depth++)
    {
      partition_block_clear (&self->forks[depth].choices);
      partition_block_clear (&self->forks[depth].fitting);
      partition_tile_index_clear (&self->forks[depth].own_roster);
    }
  partition_block_clear (&self->storage);
}

void
partition_cover_search_spend (PartitionCoverSearch *self, guint units)
{
  self->work += units;
  if (G_LIKELY (self->work - self->work_charged < WORK_BATCH))
    return;
  self->is_over |= !tsr_budget_spend (self->budget, self->work - self->work_charged);
  self->work_charged = self->work;
}

gboolean
partition_cover_search_is_report_due (PartitionCoverSearch *self)
{
  if (self->work - self->work_reported < WORK_PER_REPORT)
    return FALSE;
  self->work_reported = self->work;
  return TRUE;
}

double
partition_cover_search_get_fraction (const PartitionCoverSearch *self, guint depth)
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
enter (PartitionCoverSearch *self, guint depth, const guint64 *tile, guint n_words)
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
partition_cover_search_enter (PartitionCoverSearch *self, guint depth, const guint64 *tile)
{
  const guint n_words = self->tiles->n_words;

  partition_cover_search_spend (self, ENTER_WORK * n_words);
  if (self->is_over)
    return FALSE;

  /* Grids of up to 192 cells, where nearly all the time goes, get code for their number of words.
   */
  switch (n_words)
    {
    case 1:
      return enter (self, depth, tile, 1);
    case 2:
      return enter (self, depth, tile, 2);
    case 3:
      return enter (self, depth, tile, 3);
    default:
      return enter (self, depth, tile, n_words);
    }
}

static inline gpointer
make_room (PartitionCoverSearch *self, PartitionBlock *block, gsize size)
{
  if (G_UNLIKELY (size >= block->size))
    {
      partition_block_clear (block);
      self->is_over |= partition_block_init (block, self->budget, size + size / 2 + 1) == NULL;
    }
  return block->data;
}

static gboolean
fill_first_roster (PartitionCoverSearch *self, PartitionFork *fork)
{
  const PartitionTiles *tiles = self->tiles;
  PartitionRow *fitting = make_room (
      self, &fork->fitting, partition_rows_needed (tiles->n_tiles) * sizeof (PartitionRow));

  if (fitting == NULL)
    return FALSE;
  partition_rows_fill (fitting, tiles->n_tiles);
  fork->index = &fork->own_roster;
  fork->n_fitting = tiles->n_tiles;
  if (partition_tile_index_fill (&fork->own_roster, tiles, tiles->sets.data, fitting,
                                 tiles->n_tiles, self->budget))
    return TRUE;

  if (tsr_budget_get_stop (self->budget) == TSR_STOP_NONE)
    tsr_budget_stop (self->budget, TSR_STOP_MEMORY);
  self->is_over = TRUE;
  return FALSE;
}

/* A index of just the tiles that fit makes all steps below @fork quicker, but most forks have few
 * such steps. So a fork gets one only when they have cost about as much as the index would. */
static void
consider_own_roster (PartitionCoverSearch *self, PartitionFork *fork)
{
  const PartitionTileIndex *index = fork->index;
  const guint64 cost = ROSTER_WORK * (fork->n_fitting * self->tiles->target.size +
                                      partition_grid_count_cells (&self->tiles->grid));

  if (self->work - fork->work_before < cost ||
      2 * partition_rows_needed (fork->n_fitting) >= index->n_rows)
    return;

  self->work += cost;
  fork->work_before = self->work;
  if (partition_tile_index_fill (&fork->own_roster, self->tiles, index->sets, fork->fitting.data,
                                 fork->n_fitting, self->budget))
    {
      fork->index = &fork->own_roster;
      partition_rows_fill (fork->fitting.data, fork->n_fitting);
    }
}

PARTITION_INLINE guint
count_row (const PartitionRow *row)
{
  return __builtin_popcountll ((*row)[0]) + __builtin_popcountll ((*row)[1]) +
         __builtin_popcountll ((*row)[2]) + __builtin_popcountll ((*row)[3]);
}

/* Keeps those of the tiles that fit at the depth before @fork that miss @tile. */
PARTITION_INLINE gboolean
narrow (PartitionCoverSearch *self, PartitionFork *fork, const guint64 *tile)
{
  const PartitionTileIndex *index = fork[-1].index;
  const gsize n_rows = index->n_rows;
  PartitionRow *fitting = make_room (self, &fork->fitting, n_rows * sizeof (PartitionRow));
  gsize n_fitting = 0;

  if (fitting == NULL)
    return FALSE;

  memcpy (fitting, fork[-1].fitting.data, n_rows * sizeof (PartitionRow));
  for (guint i = 0; i < self->tiles->n_words; i++)
    for (guint64 bits = tile[i]; bits != 0; bits &= bits - 1)
      {
        const guint cell = 64 * i + __builtin_ctzll (bits);
        const PartitionRow *holders = index->holders + cell * n_rows;
        const PartitionSpan span = index->spans[cell];

        for (guint row = span.start; row < span.end; row++)
          fitting[row] &= ~holders[row];
        self->work += (span.end - span.start) / 4;
      }
  for (gsize row = 0; row < n_rows; row++)
    n_fitting += count_row (&fitting[row]);

  self->work += n_rows;
  fork->index = index;
  fork->n_fitting = n_fitting;
  return TRUE;
}

/* How many tiles that fit hold @cell, or some number from @limit up. */
PARTITION_INLINE gsize
count_holders (PartitionCoverSearch *self, const PartitionFork *fork, guint cell, gsize limit)
{
  const PartitionRow *fitting = fork->fitting.data;
  const PartitionRow *holders = fork->index->holders + cell * fork->index->n_rows;
  const PartitionSpan span = fork->index->spans[cell];
  guint row = span.end;
  gsize count = 0;

  while (row > span.start && count < limit)
    {
      const PartitionRow both = fitting[row - 1] & holders[row - 1];

      count += count_row (&both);
      row--;
    }
  self->work += span.end - row + 2;
  return count;
}

/* Returns the cell to branch on, and sets the number of choices. A cell with none or one is taken
 * anywhere. Otherwise it is within a group's reach of the first, since a search that sweeps over
 * the grid comes back to the same cells left far more often than one that jumps about. */
PARTITION_INLINE guint
choose_cell (PartitionCoverSearch *self, PartitionFork *fork)
{
  const guint reach = (self->tiles->target.size - 1) * self->tiles->width;
  gsize fewest = G_MAXSIZE;
  guint first = G_MAXUINT;
  guint best = 0;

  for (guint i = 0; i < self->tiles->n_words && fewest > 0; i++)
    for (guint64 bits = fork->left[i]; bits != 0 && fewest > 0; bits &= bits - 1)
      {
        const guint cell = 64 * i + __builtin_ctzll (bits);
        gsize limit;
        gsize count;

        first = MIN (first, cell);
        limit = cell - first <= reach ? fewest : MIN (fewest, 2);
        count = count_holders (self, fork, cell, limit);
        if (count < limit)
          {
            fewest = count;
            best = cell;
          }
      }
  fork->n_choices = fewest;
  return best;
}

PARTITION_INLINE void
branch (PartitionCoverSearch *self, guint depth, const guint64 *tile)
{
  const guint n_words = self->tiles->n_words;
  PartitionFork *fork = &self->forks[depth];
  const guint64 *fitting;
  const guint64 *holders;
  guint64 *choice;
  gsize n_copied = 0;
  guint cell;

  if (depth > 0 ? !narrow (self, fork, tile) : !fill_first_roster (self, fork))
    return;
  cell = choose_cell (self, fork);
  choice = make_room (self, &fork->choices, fork->n_choices * n_words * sizeof (guint64));
  if (choice == NULL)
    return;

  fitting = fork->fitting.data;
  holders = (const guint64 *) (fork->index->holders + cell * fork->index->n_rows);
  for (gsize i = PARTITION_ROW_WORDS * fork->index->spans[cell].start; n_copied < fork->n_choices;
       i++)
    for (guint64 bits = fitting[i] & holders[i]; bits != 0; bits &= bits - 1)
      partition_words_copy (choice + n_copied++ * n_words,
                            fork->index->sets + (64 * i + __builtin_ctzll (bits)) * n_words,
                            n_words);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2,popcnt"))) static void
branch_with_avx2 (PartitionCoverSearch *self, guint depth, const guint64 *tile)
{
  branch (self, depth, tile);
}
#endif

void
partition_cover_search_branch (PartitionCoverSearch *self, guint depth, const guint64 *tile)
{
  PartitionFork *fork = &self->forks[depth];

  if (depth > 0)
    consider_own_roster (self, fork - 1);
  fork->n_choices = 0;
  fork->n_tried = 0;
  fork->work_before = self->work;

#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    {
      branch_with_avx2 (self, depth, tile);
      return;
    }
#endif
  branch (self, depth, tile);
}
