/* SPDX-License-Identifier: MIT */

/* Looks for one valid group around each cell. That is quick where there are many, so a cell with
 * none is found long before a list of all groups would show it. */

#include "puzzles/partition/engine/parts/partition-enumerate.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

typedef struct
{
  PartitionJob *job;
  PartitionEnumerator enumerator;
  guint8 *is_held; /* for each site: it is a hole, or in some valid group */
  guint32 root;
} Probe;

static void
probe_init (gpointer state, PartitionJob *job)
{
  Probe *self = state;

  self->job = job;
  self->is_held = partition_job_new (job, guint8, job->field->n_sites);
  partition_enumerator_init (&self->enumerator, job);
  if (!job->starved)
    partition_field_mark_holes (job->field, self->is_held);
}

static PartitionVerdict
probe_run (gpointer state)
{
  Probe *self = state;
  const PartitionField *field = self->job->field;

  while (partition_job_has_turn (self->job))
    {
      PartitionWalk walk;

      if (self->is_held[self->root])
        {
          while (self->root < field->n_sites && self->is_held[self->root])
            self->root++;
          if (self->root == field->n_sites)
            return PARTITION_VERDICT_RETIRED;
          partition_enumerator_start (&self->enumerator, field, self->root);
        }

      walk = partition_enumerator_advance (&self->enumerator, self->job);
      if (walk == PARTITION_WALK_DONE)
        {
          partition_job_start_proof (self->job, PARTITION_PROOF_CELL, self->root);
          return PARTITION_VERDICT_NONE;
        }
      if (walk == PARTITION_WALK_PAUSED)
        continue;

      for (guint i = 0; i < field->target.size; i++)
        self->is_held[partition_enumerator_get_cell (&self->enumerator, i)] = TRUE;
      partition_enumerator_mark_candidates (&self->enumerator, FALSE);
      partition_job_work (self->job, 4 * (guint64) field->target.size);
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_probe_method = { sizeof (Probe), probe_init, probe_run,
                                                 .knows_marks = TRUE, .gives_proofs = TRUE };
