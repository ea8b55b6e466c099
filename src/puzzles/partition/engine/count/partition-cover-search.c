/* SPDX-License-Identifier: MIT */

#include "partition-cover-search.h"

#include "partition-count-methods.h"

#define MAX_CELLS 2560
#define MAX_GROUP_SIZE 16
/* Beyond this many options for each 64 cells, a step takes too long to stop in time, let alone to
 * be of use. */
#define MAX_OPTION_WORDS (1 << 21)
#define WORK_PER_REPORT (1 << 23)
/* The work of adding one cell of one option to an index. */
#define INDEX_WORK 4

gboolean
partition_cover_is_promising (const PartitionField *field)
{
  return field->groups > 2 && field->n_cells <= MAX_CELLS && field->target.size <= MAX_GROUP_SIZE;
}

gboolean
partition_cover_search_list_options (PartitionCatalog *catalog,
                                     const PartitionField *field,
                                     gint64 max_work)
{
  catalog->max_options = MAX_OPTION_WORDS / ((field->n_cells + 63) / 64);
  if (field->n_cells <= MAX_CELLS && partition_catalog_fill (catalog, field, 0, max_work))
    return TRUE;
  if (tsr_budget_get_stop (catalog->budget) == TSR_STOP_NONE)
    tsr_budget_stop (catalog->budget, TSR_STOP_MEMORY);
  return FALSE;
}

/* Returns the site to branch on. One with no option or one is taken anywhere. Otherwise it is
 * within a group's reach of the first, since a search that sweeps over the grid comes back to the
 * same cells left far more often than one that jumps about. */
PARTITION_COUNTS_BITS static guint32
choose_site (PartitionCoverSearch *self, PartitionFork *fork)
{
  const PartitionField *field = self->job.field;
  const guint reach = (field->target.size - 1) * partition_field_get_width (field);
  PartitionIndex *index = &self->cover.index;
  guint fewest = G_MAXUINT;
  guint first = G_MAXUINT;
  guint32 best = fork->dead_site;

  /* Most forks are dead ends, and often for the same reason as the last. */
  if (!self->cover.blocked[best] && partition_index_count (index, best, 1) == 0)
    return best;

  for (guint i = 0; i < self->n_words && fewest > 0; i++)
    for (guint64 bits = self->left[i]; bits != 0 && fewest > 0; bits &= bits - 1)
      {
        const guint bit = 64 * i + __builtin_ctzll (bits);
        guint limit;
        guint count;

        first = MIN (first, bit);
        limit = bit - first <= reach ? fewest : MIN (fewest, 2);
        count = partition_index_count (index, self->sites[bit], limit);
        if (count < limit)
          {
            fewest = count;
            best = self->sites[bit];
          }
      }
  if (fewest == 0)
    fork->dead_site = best;
  return best;
}

/* A choice is dead at every later depth, so all forks together have no more than the catalog. */
static void
make_fork (PartitionCoverSearch *self, guint32 *room)
{
  PartitionFork *fork = &self->forks[self->cover.depth];
  const PartitionIndex *index = &self->cover.index;
  const PartitionSet holders = partition_index_get_holders (index, choose_site (self, fork));

  fork->choices = room;
  fork->n_choices = partition_index_list (index, holders, room);
  fork->n_tried = 0;
  fork->credit_before = self->job.credit;
}

gboolean
partition_cover_search_init (PartitionCoverSearch *self,
                             const PartitionField *field,
                             PartitionCatalog *catalog)
{
  PartitionJob *job = &self->job;
  guint32 *choices;

  *self = (PartitionCoverSearch){ { field, catalog->budget, catalog },
                                  .n_words = (field->n_cells + 63) / 64 };
  choices = partition_job_new (job, guint32, catalog->n_options);
  self->forks = partition_job_new (job, PartitionFork, field->groups);
  self->left = partition_job_new (job, guint64, self->n_words);
  self->bits = partition_job_new (job, guint16, field->n_sites);
  self->sites = partition_job_new (job, guint32, field->n_cells);
  partition_cover_init (&self->cover, job);
  if (!partition_job_require (job))
    return FALSE;

  for (guint step = 0, bit = 0; bit < field->n_cells; step++)
    {
      const guint32 site = partition_field_sweep (field, step);

      if (field->digits[site] == PARTITION_HOLE)
        continue;
      self->left[bit / 64] |= G_GUINT64_CONSTANT (1) << bit % 64;
      self->sites[bit] = site;
      self->bits[site] = bit++;
    }
  make_fork (self, choices);
  return TRUE;
}

void
partition_cover_search_clear (PartitionCoverSearch *self)
{
  if (self->forks != NULL)
    partition_job_clear (&self->forks[0].memory);
  partition_job_clear (&self->job);
}

void
partition_cover_search_toggle (PartitionCoverSearch *self, guint32 option)
{
  const guint32 *sites = partition_catalog_get_sites (self->job.catalog, option);

  for (guint i = self->job.catalog->size; i-- > 0;)
    self->left[self->bits[sites[i]] / 64] ^= G_GUINT64_CONSTANT (1) << self->bits[sites[i]] % 64;
}

/* An index of just the options that fit makes all steps below @fork quicker, but most forks have
 * few such steps. So a fork gets one only when they have cost about as much as the index would. */
static void
consider_own_index (PartitionCoverSearch *self, PartitionFork *fork)
{
  const PartitionField *field = self->job.field;
  PartitionIndex *index = &self->cover.index;
  const gint64 spent = fork->credit_before - self->job.credit;
  PartitionIndex own;
  guint n_alive;

  if (fork->memory.blocks != NULL || spent < 30 * (gint64) field->n_sites + index->n_options / 16)
    return;
  n_alive = partition_index_count_alive (index);
  if (spent < INDEX_WORK * (gint64) n_alive * field->target.size ||
      2 * (n_alive / 64 + 1) >= index->n_options / 64)
    return;

  fork->memory = (PartitionJob){ field, self->job.budget, self->job.catalog };
  fork->credit_before = self->job.credit;
  partition_index_init_alive (&own, &fork->memory, index);
  if (fork->memory.starved || fork->memory.stopped)
    {
      partition_job_clear (&fork->memory);
      return;
    }
  own.job = &self->job;
  fork->outer = *index;
  *index = own;
}

void
partition_cover_search_descend (PartitionCoverSearch *self, guint32 option)
{
  PartitionFork *fork = &self->forks[self->cover.depth];

  consider_own_index (self, fork);
  partition_cover_take (&self->cover, option);
  make_fork (self, fork->choices + fork->n_choices);
}

void
partition_cover_search_ascend (PartitionCoverSearch *self)
{
  PartitionFork *fork = &self->forks[self->cover.depth];

  if (fork->memory.blocks != NULL)
    {
      self->cover.index = fork->outer;
      partition_job_clear (&fork->memory);
    }
  partition_cover_take_back (&self->cover);
}

gboolean
partition_cover_search_report (PartitionCoverSearch *self, guint n_workers)
{
  double fraction = 0;
  double share = n_workers;

  if (self->credit_at_report - self->job.credit < WORK_PER_REPORT)
    return FALSE;
  self->credit_at_report = self->job.credit;

  /* As if all choices were alike. */
  for (guint i = 0; i < self->cover.depth && share > 1e-9; i++)
    {
      share /= self->forks[i].n_choices;
      fraction += share * self->forks[i].n_tried;
    }
  tsr_budget_report (self->job.budget, fraction, NULL);
  return TRUE;
}
