/* SPDX-License-Identifier: MIT */

/* Each thread runs the whole search, but starts at a different choice at every depth, and finds the
 * others' results in the cache. So they stay busy to the end, whatever the shape of the tree. */

#include <string.h>

#include "core/jobs/tsr-parallel.h"
#include "partition-cache.h"
#include "partition-count-methods.h"
#include "partition-cover-search.h"
#include "puzzles/partition/engine/parts/partition-words.h"

#define MAX_LISTING_WORK (G_GINT64_CONSTANT (1) << 34)
/* Fewer groups than this are quicker to search again than to look up. */
#define MIN_CACHED_GROUPS 3
/* About what a thread's indexes take. */
#define BYTES_PER_OPTION 48

typedef struct
{
  const PartitionField *field;
  PartitionCatalog *catalog;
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
} CoverCount;

typedef struct
{
  CoverCount *shared;
  guint index;
  PartitionCoverSearch *search;
  guint64 *counts; /* for each depth, the ways to cover the cells left that are found so far */
} CoverWorker;

/* Initialises @total to the solutions found so far. */
static void
add_up_counts (const CoverWorker *self, mpz_t total)
{
  const gsize n_words = self->shared->count_words;
  mpz_t part;

  mpz_inits (part, total, NULL);
  for (guint i = 0; i <= self->search->cover.depth; i++)
    {
      partition_words_to_number (self->counts + i * n_words, n_words, part);
      mpz_add (total, total, part);
    }
  mpz_clear (part);
}

static void
report (const CoverWorker *self)
{
  mpz_t bound;

  if (!partition_cover_search_report (self->search, self->shared->n_workers) ||
      self->shared->on_bound == NULL)
    return;
  add_up_counts (self, bound);
  self->shared->on_bound (bound, self->shared->user_data);
  mpz_clear (bound);
}

static void explore (CoverWorker *self, guint64 *count);

/* Sets @count to the ways to cover what @option leaves. */
static void
count_after (CoverWorker *self, guint32 option, guint64 *count)
{
  PartitionCoverSearch *search = self->search;
  const gboolean is_cached = search->job.field->groups - search->cover.depth > MIN_CACHED_GROUPS;
  const gint64 credit = search->job.credit;

  partition_cover_search_toggle (search, option);
  if (!is_cached || !partition_cache_lookup (self->shared->cache, search->left, count))
    {
      partition_cover_search_descend (search, option);
      explore (self, count);
      partition_cover_search_ascend (search);
      if (is_cached && !search->job.stopped)
        partition_cache_store (self->shared->cache, search->left, count,
                               credit - search->job.credit);
    }
  partition_cover_search_toggle (search, option);
}

/* Sets @count for the deepest fork. If it is cut short, it leaves a lower bound. */
static void
explore (CoverWorker *self, guint64 *count)
{
  CoverCount *shared = self->shared;
  PartitionCoverSearch *search = self->search;
  PartitionFork *fork = &search->forks[search->cover.depth];
  guint next = (guint64) fork->n_choices * self->index / shared->n_workers;

  memset (count, 0, shared->count_words * sizeof *count);
  if (search->cover.depth + 1 == shared->field->groups)
    {
      count[0] = fork->n_choices;
      return;
    }
  if (self->index == 0)
    report (self);
  search->job.stopped |= g_atomic_int_get (&shared->is_over);

  for (; fork->n_tried < fork->n_choices && !search->job.stopped; fork->n_tried++)
    {
      const guint32 option = fork->choices[next];

      next = next + 1 < fork->n_choices ? next + 1 : 0;
      if (partition_cover_find_pocket (&search->cover, option) != 0)
        continue;
      count_after (self, option, count + shared->count_words);
      if (!partition_words_add (count, count + shared->count_words, shared->count_words))
        {
          memset (count, 0xff, shared->count_words * sizeof *count);
          g_atomic_int_set (&shared->has_overflowed, TRUE);
          search->job.stopped = TRUE;
        }
    }
}

static void
run_worker (guint index, gpointer user_data)
{
  CoverCount *shared = user_data;
  g_auto (PartitionCoverSearch) search = { 0 };
  CoverWorker self = { shared, index, &search };
  mpz_t found;

  if (!partition_cover_search_init (&search, shared->field, shared->catalog))
    return;
  self.counts =
      partition_job_new (&search.job, guint64, (gsize) shared->field->groups * shared->count_words);
  if (!partition_job_require (&search.job))
    return;

  explore (&self, self.counts);
  g_atomic_int_set (&shared->is_over, TRUE);

  add_up_counts (&self, found);
  g_mutex_lock (&shared->mutex);
  if (mpz_cmp (found, shared->count) > 0)
    mpz_swap (found, shared->count);
  shared->is_exact |= !search.job.stopped;
  g_mutex_unlock (&shared->mutex);
  mpz_clear (found);
}

PartitionOutcome
partition_cover_count (const PartitionField *field,
                       TsrBudget *budget,
                       PartitionBoundFunc on_bound,
                       gpointer user_data,
                       mpz_t count)
{
  g_auto (PartitionCatalog) catalog = { budget };
  const gboolean is_listed =
      partition_cover_search_list_options (&catalog, field, MAX_LISTING_WORK);
  const gsize memory = tsr_budget_get_memory_left (budget);
  const gsize worker_bytes =
      sizeof (PartitionFork) * field->groups + (gsize) BYTES_PER_OPTION * catalog.n_options;
  const guint n_workers = CLAMP (memory / 2 / worker_bytes, 1, tsr_budget_get_threads (budget));
  const gsize cache_bytes = (memory - MIN (n_workers * worker_bytes, memory / 8 * 7)) / 8 * 7;

  mpz_set_ui (count, 0);
  for (guint count_words = 1; is_listed; count_words *= 2)
    {
      g_autoptr (PartitionCache) cache =
          partition_cache_new ((field->n_cells + 63) / 64, count_words, cache_bytes, budget);
      CoverCount self = { field,     &catalog, cache,     count_words,
                          n_workers, on_bound, user_data, .count = count };

      g_mutex_init (&self.mutex);
      tsr_parallel_run (n_workers, run_worker, &self);
      g_mutex_clear (&self.mutex);

      if (self.is_exact)
        return mpz_sgn (count) > 0 ? PARTITION_SOLVED : PARTITION_NONE;
      if (!self.has_overflowed)
        break;
    }
  return PARTITION_STOPPED;
}
