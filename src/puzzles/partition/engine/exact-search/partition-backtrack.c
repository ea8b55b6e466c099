/* SPDX-License-Identifier: MIT */

/* Takes the first free cell, tries each valid group around it, and goes on with the rest. */

#include "partition-enumerate.h"
#include "partition-pockets.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

typedef struct
{
  PartitionJob *job;
  PartitionEnumerator *enumerators; /* one for each group; they share `blocked` */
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
  partition_enumerator_start (&self->enumerators[self->level], self->job->field, root);
  partition_job_work (self->job, root - from);
}

static void
backtrack_init (gpointer state, PartitionJob *job)
{
  Backtrack *self = state;
  const PartitionField *field = job->field;
  const gsize n_candidates = partition_enumerator_count_candidates (field);
  guint32 *candidates = partition_job_new (job, guint32, n_candidates * field->groups);
  PartitionEnumeratorStep *steps = partition_job_new (job, PartitionEnumeratorStep, field->n_cells);

  self->job = job;
  self->enumerators = partition_job_new (job, PartitionEnumerator, field->groups);
  self->blocked = partition_job_new (job, guint8, field->n_sites);
  self->sites = partition_job_new (job, guint32, field->target.size);
  partition_pockets_init (&self->pockets, job, self->blocked);
  job->labels = partition_job_new (job, guint32, field->n_sites);
  if (job->starved)
    return;

  partition_field_mark_holes (field, self->blocked);
  for (gsize group = 0; group < field->groups && partition_job_work (job, 10); group++)
    self->enumerators[group] =
        (PartitionEnumerator){ self->blocked, candidates + group * n_candidates,
                               steps + group * field->target.size, 0 };
  if (!job->stopped)
    start_level (self, 0);
}

/* The candidates that the group passed over are free for later groups. */
static void
place_group (Backtrack *self, PartitionEnumerator *enumerator)
{
  partition_enumerator_mark_candidates (enumerator, FALSE);
  for (guint i = 0; i <= enumerator->depth; i++)
    {
      const guint32 site = partition_enumerator_get_cell (enumerator, i);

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
      PartitionEnumerator *enumerator = &self->enumerators[self->level];
      const PartitionWalk walk = partition_enumerator_advance (enumerator, self->job);

      if (walk == PARTITION_WALK_DONE)
        {
          if (self->level == 0)
            return PARTITION_VERDICT_NONE;
          self->blocked[enumerator->candidates[0]] = FALSE;
          partition_enumerator_mark_candidates (&self->enumerators[--self->level], TRUE);
        }
      else if (walk == PARTITION_WALK_FOUND)
        {
          place_group (self, enumerator);
          partition_job_work (self->job, 8 * (guint64) self->job->field->target.size);
          if (self->level + 1 == self->job->field->groups)
            return PARTITION_VERDICT_SOLVED;

          if (partition_pockets_check (&self->pockets, self->sites))
            {
              partition_job_note_fitted (self->job, ++self->level);
              start_level (self, enumerator->candidates[0]);
            }
          else
            partition_enumerator_mark_candidates (enumerator, TRUE);
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_backtrack_method = { sizeof (Backtrack), backtrack_init,
                                                     backtrack_run };
