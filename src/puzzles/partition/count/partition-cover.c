/* SPDX-License-Identifier: MIT */

/* Each level of the search keeps its own array of the tiles that still fit, and branches on a cell
 * that few of them hold. To count on several threads, each runs the whole search, but starts at a
 * different choice on every level, and finds the others' results in the cache. */

#include "partition-cover.h"

#include <stdlib.h>
#include <string.h>

#include "core/tsr-parallel.h"
#include "partition-cache.h"
#include "partition-labeller.h"
#include "partition-tile-sets.h"

#define WORK_BATCH 32768
#define NODE_WORK 16
#define WORK_PER_REPORT (1 << 23)
#define LIST_CACHE_BYTES (32 * TSR_MIB)
#define PADDING_TILES 8
#define SWEEP_LINES 2
/* Fewer groups than this are quicker to search again than to look up. */
#define MIN_CACHED_GROUPS 3

typedef struct
{
  guint64 left[PARTITION_TILES_MAX_WORDS]; /* the cells to cover */
  guint64 *count;                          /* the ways to cover them that are found so far */
  PartitionBlock others;                   /* the tiles that fit, but for the choices */
  gsize n_others;
  PartitionBlock choices;
  gsize n_choices;
  gsize n_tried;
} Level;

typedef struct
{
  const PartitionTiles *tiles;
  TsrBudget *budget;
  PartitionCache *cache;
  guint count_words;
  guint n_workers;
  PartitionVisitFunc visit;
  PartitionBoundFunc on_bound;
  gpointer user_data;
  mpz_ptr count;
  int is_over;
  int has_overflowed;
  int is_exact;
} Cover;

typedef struct _Worker Worker;

struct _Worker
{
  Cover *cover;
  guint index;
  void (*search) (Worker *self, guint depth, const guint64 *tile);
  Level *levels;
  guint depth;
  const guint64 **stack;
  PartitionLabeller *labeller;
  guint n_labelled;
  guint64 work;
  guint64 work_charged;
  guint64 work_reported;
  gboolean is_over;
  PartitionCensus census;
};

static void
add_up_levels (const Worker *self, mpz_t total)
{
  mpz_t part;

  mpz_init (part);
  mpz_set_ui (total, 0);
  for (guint depth = 0; depth <= self->depth; depth++)
    {
      partition_words_to_number (self->levels[depth].count, self->cover->count_words, part);
      mpz_add (total, total, part);
    }
  mpz_clear (part);
}

static void
report (const Worker *self)
{
  Cover *cover = self->cover;
  double fraction = 0;
  double share = 1;

  for (guint depth = 0; depth < self->depth && share > 1e-6; depth++)
    {
      share /= self->levels[depth].n_choices;
      fraction += share * self->levels[depth].n_tried;
    }
  tsr_budget_report (cover->budget, MIN (fraction * cover->n_workers, 1), NULL);

  if (cover->on_bound != NULL)
    {
      mpz_t bound;

      mpz_init (bound);
      add_up_levels (self, bound);
      cover->on_bound (bound, cover->user_data);
      mpz_clear (bound);
    }
}

static void
charge (Worker *self)
{
  if (!tsr_budget_spend (self->cover->budget, self->work - self->work_charged) ||
      g_atomic_int_get (&self->cover->is_over))
    self->is_over = TRUE;
  self->work_charged = self->work;
  if (self->index == 0 && self->work - self->work_reported >= WORK_PER_REPORT)
    {
      self->work_reported = self->work;
      report (self);
    }
}

static inline guint64 *
make_room (Worker *self, PartitionBlock *block, gsize n_tiles)
{
  const gsize size = (n_tiles + PADDING_TILES) * self->cover->tiles->n_words * sizeof (guint64);

  if (G_UNLIKELY (size > block->size))
    {
      partition_block_clear (block);
      if (partition_block_init (block, self->cover->budget, size + size / 8) == NULL)
        self->is_over = TRUE;
    }
  return block->data;
}

PARTITION_INLINE guint
find_first (const guint64 *cells)
{
  guint i = 0;

  while (cells[i] == 0)
    i++;
  return 64 * i + __builtin_ctzll (cells[i]);
}

PARTITION_INLINE gboolean
pockets_are_balanced (const PartitionTiles *tiles, const guint64 *cells, guint n_words)
{
  guint64 rest[PARTITION_TILES_MAX_WORDS];
  guint64 pocket[PARTITION_TILES_MAX_WORDS];

  partition_words_copy (rest, cells, n_words);
  while (TRUE)
    {
      partition_tiles_flood (tiles, rest, pocket, n_words);
      if (partition_words_equal (pocket, rest, n_words))
        return TRUE;
      if (!partition_tiles_is_balanced (tiles, pocket))
        return FALSE;
      for (guint i = 0; i < n_words; i++)
        rest[i] &= ~pocket[i];
    }
}

/* Returns the cell to branch on and sets the level's number of choices. A cell with none or one is
 * taken anywhere. Otherwise it is from the next few lines, since a search that sweeps over the
 * grid comes back to the same cells left far more often than one that jumps about. */
PARTITION_INLINE guint
choose_cell (Worker *self, Level *level, guint n_words)
{
  guint64 cells[PARTITION_TILES_MAX_WORDS];
  const guint end = find_first (level->left) + SWEEP_LINES * self->cover->tiles->width;

  partition_words_copy (cells, level->left, n_words);
  level->n_choices = partition_census_keep_rarest (&self->census, cells, n_words);
  if (level->n_choices > 1 && find_first (cells) >= end)
    {
      for (guint i = 0; i < n_words; i++)
        cells[i] =
            64 * i >= end ? 0 : level->left[i] & G_MAXUINT64 >> (64 - MIN (end - 64 * i, 64));
      level->n_choices = partition_census_keep_rarest (&self->census, cells, n_words);
    }
  return find_first (cells);
}

/* Sorts those of @tiles that miss @taken into the level's choices and others. */
PARTITION_INLINE void
list_choices (Worker *self,
              Level *level,
              const guint64 *tiles,
              gsize n_tiles,
              const guint64 *taken,
              guint n_words)
{
  guint64 *fitting = make_room (self, &level->others, n_tiles);
  gsize n_fitting;
  guint bit;

  level->n_choices = 0;
  if (fitting == NULL)
    return;
  n_fitting = partition_tile_sets_filter (tiles, n_tiles, taken, fitting, n_words);
  memset (fitting + n_fitting * n_words, 0, sizeof (guint64) * PADDING_TILES * n_words);
  partition_census_take (&self->census, fitting, n_fitting, n_words);
  self->work += (n_tiles + 2 * n_fitting) * n_words / 4;

  bit = choose_cell (self, level, n_words);
  if (level->n_choices > 0 && make_room (self, &level->choices, level->n_choices) != NULL)
    partition_tile_sets_split (fitting, n_fitting, bit, level->choices.data, n_words);
  level->n_others = n_fitting - level->n_choices;
}

static void
accept_solution (Worker *self, Level *level)
{
  Cover *cover = self->cover;
  const guint n_groups = cover->tiles->grid.groups;

  level->count[0] = 1;
  if (cover->visit == NULL)
    return;

  self->stack[n_groups - 1] = level->left;
  self->is_over |= !cover->visit (
      partition_labeller_update (self->labeller, self->stack, self->n_labelled), cover->user_data);
  self->n_labelled = n_groups;
  self->work += NODE_WORK * cover->tiles->n_words;
}

/* Counts the covers of what is left once @tile is put down as the last of @depth. */
PARTITION_INLINE void
search (Worker *self, guint depth, const guint64 *tile, guint n_words)
{
  Cover *cover = self->cover;
  const PartitionTiles *tiles = cover->tiles;
  const guint n_left = tiles->grid.groups - depth;
  const gboolean use_cache = n_left >= MIN_CACHED_GROUPS;
  const guint64 work_before = self->work;
  Level *level = &self->levels[depth];
  gsize next;

  for (guint i = 0; i < n_words; i++)
    level->left[i] = (depth > 0 ? level[-1].left[i] : tiles->cells[i]) & ~tile[i];
  for (guint i = 0; i < cover->count_words; i++)
    level->count[i] = 0;
  self->depth = depth;
  self->work += NODE_WORK * n_words;
  if (self->work - self->work_charged >= WORK_BATCH)
    charge (self);
  if (self->is_over || !pockets_are_balanced (tiles, level->left, n_words))
    return;
  if (n_left == 1)
    {
      accept_solution (self, level);
      return;
    }
  if (use_cache && partition_cache_lookup (cover->cache, level->left, level->count))
    return;

  if (depth > 0)
    list_choices (self, level, level[-1].others.data, level[-1].n_others, tile, n_words);
  else
    list_choices (self, level, tiles->sets.data, tiles->n_tiles, tile, n_words);

  next = self->index == 0 ? 0 : level->n_choices * self->index / cover->n_workers;
  for (level->n_tried = 0; level->n_tried < level->n_choices && !self->is_over; level->n_tried++)
    {
      self->stack[depth] = (const guint64 *) level->choices.data + next * n_words;
      self->n_labelled = MIN (self->n_labelled, depth);
      self->search (self, depth + 1, self->stack[depth]);
      if (!partition_words_add (level->count, level[1].count, cover->count_words))
        {
          memset (level->count, 0xff, cover->count_words * sizeof (guint64));
          g_atomic_int_set (&cover->has_overflowed, TRUE);
          self->is_over = TRUE;
        }
      next = next + 1 < level->n_choices ? next + 1 : 0;
    }

  /* To list, it has to go through the solutions again anyway. */
  if (use_cache && !self->is_over && (cover->visit == NULL || level->count[0] == 0))
    partition_cache_store (cover->cache, level->left, level->count, self->work - work_before);
}

static void
search_one_word (Worker *self, guint depth, const guint64 *tile)
{
  search (self, depth, tile, 1);
}

static void
search_two_words (Worker *self, guint depth, const guint64 *tile)
{
  search (self, depth, tile, 2);
}

static void
search_three_words (Worker *self, guint depth, const guint64 *tile)
{
  search (self, depth, tile, 3);
}

static void
search_any_words (Worker *self, guint depth, const guint64 *tile)
{
  search (self, depth, tile, self->cover->tiles->n_words);
}

G_LOCK_DEFINE_STATIC (results);

static void
hand_in (Worker *self)
{
  Cover *cover = self->cover;
  mpz_t found;

  mpz_init (found);
  self->depth = 0;
  add_up_levels (self, found);
  G_LOCK (results);
  if (mpz_cmp (found, cover->count) > 0)
    mpz_swap (found, cover->count);
  cover->is_exact |= !self->is_over;
  G_UNLOCK (results);
  mpz_clear (found);
}

static void
run_worker (guint index, gpointer user_data)
{
  static const guint64 no_tile[PARTITION_TILES_MAX_WORDS];
  Cover *cover = user_data;
  const guint n_words = cover->tiles->n_words;
  const guint n_levels = cover->tiles->grid.groups;
  g_auto (PartitionBlock) levels = { 0 };
  g_auto (PartitionBlock) counts = { 0 };
  g_autofree const guint64 **stack = g_new (const guint64 *, n_levels);
  g_autoptr (PartitionLabeller) labeller =
      cover->visit != NULL ? partition_labeller_new (cover->tiles) : NULL;
  Worker self = { .cover = cover, .index = index, .stack = stack, .labeller = labeller };

  self.search = n_words == 1   ? search_one_word
                : n_words == 2 ? search_two_words
                : n_words == 3 ? search_three_words
                               : search_any_words;
  self.levels = partition_block_init (&levels, cover->budget, n_levels * sizeof (Level));
  if (self.levels == NULL ||
      partition_block_init (&counts, cover->budget,
                            sizeof (guint64) * n_levels * cover->count_words) == NULL)
    return;
  for (guint depth = 0; depth < n_levels; depth++)
    self.levels[depth].count = (guint64 *) counts.data + depth * cover->count_words;

  self.search (&self, 0, no_tile);
  g_atomic_int_set (&cover->is_over, TRUE);
  hand_in (&self);

  for (guint depth = 0; depth < n_levels; depth++)
    {
      partition_block_clear (&self.levels[depth].others);
      partition_block_clear (&self.levels[depth].choices);
    }
}

static void
run (Cover *self, gsize cache_bytes)
{
  g_autoptr (PartitionCache) cache =
      partition_cache_new (self->tiles->n_words, self->count_words, cache_bytes, self->budget);

  self->cache = cache;
  self->is_over = FALSE;
  self->has_overflowed = FALSE;
  tsr_parallel_run (self->n_workers, run_worker, self);
  self->cache = NULL;
}

PartitionOutcome
partition_cover_list (const PartitionTiles *tiles,
                      TsrBudget *budget,
                      PartitionVisitFunc visit,
                      gpointer user_data)
{
  mpz_t count;
  Cover self = { .tiles = tiles,
                 .budget = budget,
                 .count_words = 1,
                 .n_workers = 1,
                 .visit = visit,
                 .user_data = user_data,
                 .count = count };
  gboolean has_solution;

  mpz_init (count);
  run (&self, MIN (LIST_CACHE_BYTES, tsr_budget_get_memory_left (budget) / 4));
  has_solution = mpz_sgn (count) > 0;
  mpz_clear (count);

  if (!self.is_exact && tsr_budget_get_stop (budget) != TSR_STOP_NONE)
    return PARTITION_STOPPED;
  return has_solution ? PARTITION_SOLVED : PARTITION_NONE;
}

PartitionOutcome
partition_cover_count (const PartitionTiles *tiles,
                       TsrBudget *budget,
                       PartitionBoundFunc on_bound,
                       gpointer user_data,
                       mpz_t count)
{
  const gsize memory = tsr_budget_get_memory_left (budget);
  const gsize worker_bytes =
      MAX (tiles->n_tiles * tiles->n_words * sizeof (guint64) * (tiles->grid.groups / 2 + 2), 1);
  Cover self = { .tiles = tiles,
                 .budget = budget,
                 .count_words = 1,
                 .on_bound = on_bound,
                 .user_data = user_data,
                 .count = count };

  self.n_workers = CLAMP (memory / 2 / worker_bytes, 1, tsr_budget_get_threads (budget));
  mpz_set_ui (count, 0);
  do
    {
      run (&self, (memory - MIN (self.n_workers * worker_bytes, memory / 4 * 3)) / 8 * 7);
      self.count_words *= 2;
    }
  while (self.has_overflowed && !self.is_exact);

  if (!self.is_exact)
    return PARTITION_STOPPED;
  return mpz_sgn (count) > 0 ? PARTITION_SOLVED : PARTITION_NONE;
}
