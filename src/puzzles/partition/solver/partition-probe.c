/* SPDX-License-Identifier: MIT */

/* Looks for one valid group around each cell. That is quick where there are many, so a cell with
 * none is found long before a list of all groups would show it. */

#include "partition-methods.h"
#include "partition-walker.h"

typedef struct
{
  PartitionJob *job;
  PartitionWalker walker;
  guint8 *is_held; /* for each site: it is a hole, or in some valid group */
  guint32 root;
} Probe;

static void
probe_init (gpointer state, PartitionJob *job)
{
  Probe *self = state;

  self->job = job;
  self->is_held = partition_job_new (job, guint8, job->field->n_sites);
  partition_walker_init (&self->walker, job);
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
          partition_walker_start (&self->walker, field, self->root);
        }

      walk = partition_walker_advance (&self->walker, self->job);
      if (walk == PARTITION_WALK_DONE)
        return PARTITION_VERDICT_NONE;
      if (walk == PARTITION_WALK_PAUSED)
        continue;

      for (guint i = 0; i < field->target.size; i++)
        self->is_held[partition_walker_get_cell (&self->walker, i)] = TRUE;
      partition_walker_mark_candidates (&self->walker, FALSE);
      partition_job_work (self->job, 4 * (guint64) field->target.size);
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_probe_method = { sizeof (Probe), probe_init, probe_run };
