/* SPDX-License-Identifier: MIT */

/* Takes the first free cell, tries each valid group around it, and goes on with the rest. */

#include "partition-methods.h"
#include "partition-pockets.h"
#include "partition-walker.h"

typedef struct
{
  PartitionJob *job;
  PartitionWalker *walkers; /* one for each group; they share `blocked` */
  guint level;
  guint8 *blocked;
  guint32 *sites; /* of the latest group */
  PartitionPockets pockets;
} Backtrack;

static void
start_level (Backtrack *self, guint32 from)
{
  guint32 root = from;

  while (self->blocked[root])
    root++;
  partition_walker_start (&self->walkers[self->level], self->job->field, root);
  partition_job_work (self->job, root - from);
}

static void
backtrack_init (gpointer state, PartitionJob *job)
{
  Backtrack *self = state;
  const PartitionField *field = job->field;
  const gsize n_candidates = partition_walker_count_candidates (field);
  guint32 *candidates = partition_job_new (job, guint32, n_candidates * field->groups);
  PartitionStep *steps = partition_job_new (job, PartitionStep, field->n_cells);

  self->job = job;
  self->walkers = partition_job_new (job, PartitionWalker, field->groups);
  self->blocked = partition_job_new (job, guint8, field->n_sites);
  self->sites = partition_job_new (job, guint32, field->target.size);
  partition_pockets_init (&self->pockets, job, self->blocked);
  job->labels = partition_job_new (job, guint32, field->n_sites);
  if (job->starved)
    return;

  partition_field_mark_holes (field, self->blocked);
  for (gsize group = 0; group < field->groups && partition_job_work (job, 10); group++)
    self->walkers[group] = (PartitionWalker){ self->blocked, candidates + group * n_candidates,
                                              steps + group * field->target.size, 0 };
  if (!job->stopped)
    start_level (self, 0);
}

/* The candidates that the group passed over are free for later groups. */
static void
place_group (Backtrack *self, PartitionWalker *walker)
{
  partition_walker_mark_candidates (walker, FALSE);
  for (guint i = 0; i <= walker->depth; i++)
    {
      const guint32 site = partition_walker_get_cell (walker, i);

      self->sites[i] = site;
      self->blocked[site] = TRUE;
      self->job->labels[site] = self->level;
    }
}

static PartitionVerdict
backtrack_run (gpointer state)
{
  Backtrack *self = state;

  while (partition_job_has_turn (self->job))
    {
      PartitionWalker *walker = &self->walkers[self->level];
      const PartitionWalk walk = partition_walker_advance (walker, self->job);

      if (walk == PARTITION_WALK_DONE)
        {
          if (self->level == 0)
            return PARTITION_VERDICT_NONE;
          self->blocked[walker->candidates[0]] = FALSE;
          partition_walker_mark_candidates (&self->walkers[--self->level], TRUE);
        }
      else if (walk == PARTITION_WALK_FOUND)
        {
          place_group (self, walker);
          partition_job_work (self->job, 8 * (guint64) self->job->field->target.size);
          if (self->level + 1 == self->job->field->groups)
            return PARTITION_VERDICT_SOLVED;

          if (partition_pockets_check (&self->pockets, self->sites))
            {
              partition_job_note_fitted (self->job, ++self->level);
              start_level (self, walker->candidates[0]);
            }
          else
            partition_walker_mark_candidates (walker, TRUE);
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_backtrack_method = { sizeof (Backtrack), backtrack_init,
                                                     backtrack_run };
