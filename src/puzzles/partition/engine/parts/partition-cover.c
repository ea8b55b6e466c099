/* SPDX-License-Identifier: MIT */

#include "partition-cover.h"

void
partition_cover_init (PartitionCover *self, PartitionJob *job)
{
  self->job = job;
  self->blocked = partition_job_new (job, guint8, job->field->n_sites);
  self->levels = partition_job_new (job, PartitionCoverLevel, job->field->groups);
  partition_pockets_init (&self->pockets, job, self->blocked);
  partition_index_init (&self->index, job);
  if (!job->starved)
    partition_field_mark_holes (job->field, self->blocked);
}

/* Returns the sites of @option. */
static const guint32 *
set_blocked (PartitionCover *self, guint32 option, gboolean value)
{
  const guint32 *sites = partition_catalog_get_sites (self->job->catalog, option);
  guint8 *blocked = self->blocked;

  for (guint i = self->job->catalog->size; i-- > 0;)
    blocked[sites[i]] = value;
  return sites;
}

/* A flood is needed only if the option raises the Euler number of the free cells: their areas less
 * the islands in them. That misses a few pockets, which costs only time. */
guint32
partition_cover_find_pocket (PartitionCover *self, guint32 option)
{
  const PartitionField *field = self->job->field;
  const guint32 *sites = partition_catalog_get_sites (self->job->catalog, option);
  const PartitionPockets pockets = self->pockets;
  guint8 *blocked = self->blocked;
  guint32 pocket = 0;
  int rise = 0;

  for (guint i = field->target.size; i-- > 0;)
    {
      rise += partition_pockets_count_arcs (&pockets, sites[i]) - 1;
      blocked[sites[i]] = TRUE;
    }
  partition_job_work (self->job, 6 * (guint64) field->target.size);
  if (rise > 0 || field->marks != NULL)
    pocket = partition_pockets_find (&self->pockets, sites);
  set_blocked (self, option, FALSE);
  return pocket;
}

void
partition_cover_take (PartitionCover *self, guint32 option)
{
  const guint32 *sites = set_blocked (self, option, TRUE);

  self->levels[self->depth++] = (PartitionCoverLevel){ option, self->index.n_trailed };
  partition_index_kill_holders (&self->index, sites);
}

guint32
partition_cover_take_back (PartitionCover *self)
{
  const PartitionCoverLevel level = self->levels[--self->depth];

  partition_index_revive (&self->index, level.mark);
  set_blocked (self, level.option, FALSE);
  return level.option;
}
