/* SPDX-License-Identifier: MIT */

/* Exact cover on a bit set of the options that still fit. It branches on the cell with the fewest
 * options for the trouble that it has caused, and starts again at growing intervals, so a
 * contradiction in one corner is found without a search of all the rest. */

#include "partition-index.h"
#include "partition-pockets.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#include <string.h>

#define FIRST_RUN 100
#define RUN_GROWTH 1.3

typedef struct
{
  guint32 option;
  gsize mark; /* of the trail, before the option was taken */
} CoverLevel;

typedef struct
{
  PartitionJob *job;
  PartitionIndex index;
  PartitionPockets pockets;
  guint8 *blocked; /* for each site */
  float *blame;    /* for each site: how often it has run out of options since the last start */
  guint32 *cells;
  CoverLevel *levels;
  guint depth;
  guint32 retry; /* a cell whose last option cut off a pocket, or 0 */
  guint64 n_failures;
  double next_restart;
} ExactCover;

static void
exact_cover_init (gpointer state, PartitionJob *job)
{
  ExactCover *self = state;
  const PartitionField *field = job->field;
  guint n_cells = 0;

  self->job = job;
  self->next_restart = FIRST_RUN;
  self->blocked = partition_job_new (job, guint8, field->n_sites);
  self->blame = partition_job_new (job, float, field->n_sites);
  self->cells = partition_job_new (job, guint32, field->n_cells);
  self->levels = partition_job_new (job, CoverLevel, field->groups);
  job->labels = partition_job_new (job, guint32, field->n_sites);
  partition_pockets_init (&self->pockets, job, self->blocked);
  partition_index_init (&self->index, job);

  for (guint32 site = 0; site < field->n_sites && !job->starved && partition_job_work (job, 3);
       site++)
    {
      self->blocked[site] = field->digits[site] == PARTITION_HOLE;
      if (!self->blocked[site])
        self->cells[n_cells++] = site;
    }
}

static void
rule_out (ExactCover *self, guint32 option)
{
  const PartitionSlice slice = { G_GUINT64_CONSTANT (1) << option % 64, option / 64 };

  partition_index_kill (&self->index, (PartitionSet){ &slice, &slice + 1 });
}

static void
set_blocked (ExactCover *self, guint32 option, gboolean blocked)
{
  const guint32 *sites = partition_catalog_get_sites (self->job->catalog, option);

  for (guint i = 0; i < self->job->catalog->size; i++)
    self->blocked[sites[i]] = blocked;
}

static gboolean
try_option (ExactCover *self, guint32 option)
{
  const guint32 *sites = partition_catalog_get_sites (self->job->catalog, option);

  set_blocked (self, option, TRUE);
  if (!partition_pockets_check (&self->pockets, sites))
    {
      set_blocked (self, option, FALSE);
      rule_out (self, option);
      return FALSE;
    }

  for (guint i = 0; i < self->job->catalog->size; i++)
    self->job->labels[sites[i]] = self->depth;
  self->levels[self->depth++] = (CoverLevel){ option, self->index.n_trailed };
  for (guint i = 0; i < self->job->catalog->size; i++)
    partition_index_kill (&self->index, partition_index_get_holders (&self->index, sites[i]));
  return TRUE;
}

static guint32
take_back (ExactCover *self)
{
  const CoverLevel level = self->levels[--self->depth];

  partition_index_revive (&self->index, level.mark);
  set_blocked (self, level.option, FALSE);
  return level.option;
}

/* Without an instruction for it, which not every processor has, this beats the built-in. */
static inline guint
count_bits (guint64 bits)
{
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/* Stops counting at @limit. */
static inline guint
count_options (ExactCover *self, guint32 site, guint limit)
{
  const PartitionSet holders = partition_index_get_holders (&self->index, site);
  const PartitionSlice *slice = holders.end;
  guint count = 0;

  while (slice > holders.first && count < limit)
    {
      slice--;
      count += count_bits (self->index.alive[slice->word] & slice->bits);
    }
  partition_job_work (self->job, 8 + 2 * (holders.end - slice));
  return count;
}

static guint32
choose_cell (ExactCover *self)
{
  float best_score = 1e9f;
  guint32 best = 0;

  for (guint i = 0; i < self->job->field->n_cells && best_score > 0 && !self->job->stopped; i++)
    {
      const guint32 site = self->cells[i];
      float limit;
      float count;

      if (self->blocked[site])
        continue;
      limit = best_score * (1 + self->blame[site]);
      count = (float) count_options (self, site, (guint) MIN (limit, 1e9f) + 1);
      if (count < limit)
        {
          best_score = count / (1 + self->blame[site]);
          best = site;
          /* Likely winners come early next time, and cut the other counts short. */
          self->cells[i] = self->cells[i / 4];
          self->cells[i / 4] = site;
        }
    }
  partition_job_work (self->job, self->job->field->n_cells);
  return best;
}

static void
fail (ExactCover *self, guint32 site)
{
  rule_out (self, take_back (self));
  self->retry = 0;
  self->blame[site]++;

  if ((double) ++self->n_failures < self->next_restart)
    return;

  /* Old blame would lead straight back to a place that is hard, but not hopeless. */
  memset (self->blame, 0, self->job->field->n_sites * sizeof *self->blame);
  while (self->depth > 0 && !self->job->stopped)
    take_back (self);
  self->next_restart = self->next_restart * RUN_GROWTH + FIRST_RUN;
}

static PartitionVerdict
exact_cover_run (gpointer state)
{
  ExactCover *self = state;

  while (partition_job_has_turn (self->job))
    {
      const guint32 site = self->retry != 0 ? self->retry : choose_cell (self);

      if (count_options (self, site, 1) > 0)
        {
          const PartitionSet holders = partition_index_get_holders (&self->index, site);

          self->retry =
              try_option (self, partition_index_choose (&self->index, holders)) ? 0 : site;
          partition_job_note_fitted (self->job, self->depth);
          if (self->depth == self->job->field->groups)
            return PARTITION_VERDICT_SOLVED;
        }
      else if (self->job->stopped)
        break;
      else if (self->depth == 0)
        return PARTITION_VERDICT_NONE;
      else
        fail (self, site);
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_exact_cover_method = { sizeof (ExactCover), exact_cover_init,
                                                       exact_cover_run, .needs_catalog = TRUE };
