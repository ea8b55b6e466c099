/* SPDX-License-Identifier: MIT */

/* Decides by exact cover. It branches on the cell with the fewest options for the trouble that it
 * has caused, and starts again at growing intervals, so a contradiction in one corner is found
 * without a search of all the rest. */

#include "puzzles/partition/engine/parts/partition-cover.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#include <string.h>

#define FIRST_RUN 100
#define RUN_GROWTH 1.3

typedef struct
{
  PartitionJob *job;
  PartitionCover cover;
  float *blame; /* for each site: how often it has run out of options since the last start */
  guint32 *cells;
  guint32 retry; /* a cell whose last option cut off a pocket, or 0 */
  guint64 n_failures;
  double next_restart;
  guint n_settled; /* numbers of the trace whose conclusions outlast a restart */
} ExactCover;

static void
exact_cover_init (gpointer state, PartitionJob *job)
{
  ExactCover *self = state;
  const PartitionField *field = job->field;
  guint n_cells = 0;

  self->job = job;
  self->next_restart = FIRST_RUN;
  self->blame = partition_job_new (job, float, field->n_sites);
  self->cells = partition_job_new (job, guint32, field->n_cells);
  job->labels = partition_job_new (job, guint32, field->n_sites);
  partition_job_start_proof (job, PARTITION_PROOF_COVER, 0);
  partition_cover_init (&self->cover, job);

  for (guint32 site = 0; site < field->n_sites && !job->starved && partition_job_work (job, 3);
       site++)
    if (field->digits[site] != PARTITION_HOLE)
      self->cells[n_cells++] = site;
}

/* Rules @option out instead if it cuts off a pocket. */
static gboolean
take (ExactCover *self, guint32 option)
{
  if (partition_cover_find_pocket (&self->cover, option) != 0)
    {
      partition_index_kill_one (&self->cover.index, option);
      return FALSE;
    }
  partition_catalog_label (self->job->catalog, option, self->cover.depth, self->job->labels);
  partition_cover_take (&self->cover, option);
  for (guint i = 0; i < self->job->catalog->size; i++)
    partition_proof_add (self->job->proof,
                         (gint32) partition_catalog_get_sites (self->job->catalog, option)[i]);
  return TRUE;
}

PARTITION_COUNTS_BITS static guint32
choose_cell (ExactCover *self)
{
  float best_score = 1e9f;
  guint32 best = 0;

  for (guint i = 0; i < self->job->field->n_cells && best_score > 0 && !self->job->stopped; i++)
    {
      const guint32 site = self->cells[i];
      float limit;
      float count;

      if (self->cover.blocked[site])
        continue;
      limit = best_score * (1 + self->blame[site]);
      count =
          (float) partition_index_count (&self->cover.index, site, (guint) MIN (limit, 1e9f) + 1);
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

/* No option is left for @site, so the last one that was taken is wrong. */
static void
fail (ExactCover *self, guint32 site)
{
  partition_index_kill_one (&self->cover.index, partition_cover_take_back (&self->cover));
  self->retry = 0;
  self->blame[site]++;
  self->n_failures++;
  partition_proof_add (self->job->proof, -1 - (gint32) site);
  if (self->cover.depth == 0)
    self->n_settled = self->job->proof->numbers->len;
}

static void
restart (ExactCover *self)
{
  /* Old blame would lead straight back to a place that is hard, but not hopeless. */
  memset (self->blame, 0, self->job->field->n_sites * sizeof *self->blame);
  while (self->cover.depth > 0 && !self->job->stopped)
    partition_cover_take_back (&self->cover);
  self->next_restart = self->next_restart * RUN_GROWTH + FIRST_RUN;
  g_array_set_size (self->job->proof->numbers, self->n_settled);
  if (self->n_settled < PARTITION_PROOF_MAX_NUMBERS)
    self->job->proof->kind = PARTITION_PROOF_COVER;
}

static PartitionVerdict
refute (ExactCover *self, guint32 site)
{
  if (self->cover.index.n_trailed == 0)
    partition_job_start_proof (self->job, PARTITION_PROOF_CELL, site);
  else
    partition_proof_add (self->job->proof, -1 - (gint32) site);

  return PARTITION_VERDICT_NONE;
}

static PartitionVerdict
exact_cover_run (gpointer state)
{
  ExactCover *self = state;
  PartitionIndex *index = &self->cover.index;

  while (partition_job_has_turn (self->job))
    {
      const guint32 site = self->retry != 0 ? self->retry : choose_cell (self);

      if (partition_index_count (index, site, 1) > 0)
        {
          const PartitionSet holders = partition_index_get_holders (index, site);

          self->retry = take (self, partition_index_choose (index, holders)) ? 0 : site;
          partition_job_note_fitted (self->job, self->cover.depth);
          if (self->cover.depth == self->job->field->groups)
            return PARTITION_VERDICT_SOLVED;
        }
      else if (self->job->stopped)
        break;
      else if (self->cover.depth == 0)
        return refute (self, site);
      else
        {
          fail (self, site);
          if ((double) self->n_failures >= self->next_restart)
            restart (self);
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_exact_cover_method = { sizeof (ExactCover), exact_cover_init,
                                                       exact_cover_run,     .needs_catalog = TRUE,
                                                       .knows_marks = TRUE, .gives_proofs = TRUE };
