/* SPDX-License-Identifier: MIT */

/* Each thread runs the whole search, but starts at a different choice at every depth, and finds the
 * others' results in the cache. So they stay busy to the end, whatever the shape of the tree. */

#include <string.h>

#include "core/jobs/tsr-parallel.h"
#include "partition-cache.h"
#include "partition-cover-search.h"
#include "partition-cover.h"

/* Fewer groups than this are quicker to search again than to look up. */
#define MIN_CACHED_GROUPS 3
/* About how many times the tiles' memory a thread's indexes take. */
#define ROSTER_COPIES 5

typedef struct
{
  const PartitionTiles *tiles;
  TsrBudget *budget;
  PartitionCache *cache;
  guint count_words;
  guint n_workers;
  PartitionBoundFunc on_bound;
  gpointer user_data;
  int is_over;
  int has_overflowed;

  GMutex mutex;
  mpz_ptr count;
  gboolean is_exact;
} Cover;

typedef struct
{
  Cover *cover;
  guint index;
  PartitionCoverSearch *search;
  guint64 *counts; /* for each depth, the ways to cover the cells left that are found so far */
} CoverWorker;

/* Sets @total to the solutions found down to @depth. */
static void
add_up_counts (const CoverWorker *self, guint depth, mpz_t total)
{
  const guint n_words = self->cover->count_words;
  mpz_t part;

  mpz_init (part);
  for (guint i = 0; i <= depth; i++)
    {
      partition_words_to_number (self->counts + i * n_words, n_words, part);
      mpz_add (total, total, part);
    }
  mpz_clear (part);
}

static void
report (const CoverWorker *self, guint depth)
{
  const Cover *cover = self->cover;
  mpz_t bound;

  tsr_budget_report (cover->budget,
                     partition_cover_search_get_fraction (self->search, depth) * cover->n_workers,
                     NULL);
  if (cover->on_bound == NULL)
    return;

  mpz_init (bound);
  add_up_counts (self, depth, bound);
  cover->on_bound (bound, cover->user_data);
  mpz_clear (bound);
}

/* If it is cut short, it leaves a lower bound. */
static void
explore (CoverWorker *self, guint depth, const guint64 *tile)
{
  Cover *cover = self->cover;
  PartitionCoverSearch *search = self->search;
  PartitionFork *fork = &search->forks[depth];
  const guint n_left = cover->tiles->grid.groups - depth;
  const guint64 work_before = search->work;
  guint64 *count = self->counts + depth * cover->count_words;
  gsize next;

  memset (count, 0, cover->count_words * sizeof (guint64));
  if (!partition_cover_search_enter (search, depth, tile))
    return;
  if (n_left == 1)
    {
      count[0] = 1;
      return;
    }
  if (n_left >= MIN_CACHED_GROUPS && partition_cache_lookup (cover->cache, fork->left, count))
    return;
  if (self->index == 0 && partition_cover_search_is_report_due (search))
    report (self, depth);
  search->is_over |= g_atomic_int_get (&cover->is_over);

  partition_cover_search_branch (search, depth, tile);
  next = fork->n_choices * self->index / cover->n_workers;
  for (; fork->n_tried < fork->n_choices && !search->is_over; fork->n_tried++)
    {
      explore (self, depth + 1, partition_cover_search_get_choice (search, depth, next));
      if (!partition_words_add (count, count + cover->count_words, cover->count_words))
        {
          memset (count, 0xff, cover->count_words * sizeof (guint64));
          g_atomic_int_set (&cover->has_overflowed, TRUE);
          search->is_over = TRUE;
        }
      next = next + 1 < fork->n_choices ? next + 1 : 0;
    }

  if (n_left >= MIN_CACHED_GROUPS && !search->is_over)
    partition_cache_store (cover->cache, fork->left, count, search->work - work_before);
}

static void
run_worker (guint index, gpointer user_data)
{
  Cover *cover = user_data;
  g_auto (PartitionCoverSearch) search = { 0 };
  g_auto (PartitionBlock) counts = { 0 };
  CoverWorker self = { cover, index, &search };
  mpz_t found;

  self.counts = partition_block_init (
      &counts, cover->budget, sizeof (guint64) * cover->tiles->grid.groups * cover->count_words);
  if (self.counts == NULL || !partition_cover_search_init (&search, cover->tiles, cover->budget))
    return;

  explore (&self, 0, NULL);
  g_atomic_int_set (&cover->is_over, TRUE);

  mpz_init (found);
  add_up_counts (&self, 0, found);
  g_mutex_lock (&cover->mutex);
  if (mpz_cmp (found, cover->count) > 0)
    mpz_swap (found, cover->count);
  cover->is_exact |= !search.is_over;
  g_mutex_unlock (&cover->mutex);
  mpz_clear (found);
}

PartitionOutcome
partition_cover_count (const PartitionTiles *tiles,
                       TsrBudget *budget,
                       PartitionBoundFunc on_bound,
                       gpointer user_data,
                       mpz_t count)
{
  const gsize memory = tsr_budget_get_memory_left (budget);
  const guint64 depth_bytes = sizeof (PartitionFork) + tiles->n_tiles / 4;
  const guint64 worker_bytes = depth_bytes * tiles->grid.groups +
                               ROSTER_COPIES * sizeof (guint64) * tiles->n_tiles * tiles->n_words;
  const guint n_workers = CLAMP (memory / 2 / worker_bytes, 1, tsr_budget_get_threads (budget));
  const gsize cache_bytes = (memory - MIN (n_workers * worker_bytes, memory / 8 * 7)) / 8 * 7;

  mpz_set_ui (count, 0);
  for (guint count_words = 1;; count_words *= 2)
    {
      g_autoptr (PartitionCache) cache =
          partition_cache_new (tiles->n_words, count_words, cache_bytes, budget);
      Cover self = { tiles,     budget,   cache,     count_words,
                     n_workers, on_bound, user_data, .count = count };

      g_mutex_init (&self.mutex);
      tsr_parallel_run (n_workers, run_worker, &self);
      g_mutex_clear (&self.mutex);

      if (self.is_exact)
        return mpz_sgn (count) > 0 ? PARTITION_SOLVED : PARTITION_NONE;
      if (!self.has_overflowed)
        return PARTITION_STOPPED;
    }
}
