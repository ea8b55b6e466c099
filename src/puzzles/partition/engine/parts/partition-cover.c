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

guint32
partition_cover_find_pocket (PartitionCover *self, guint32 option)
{
  const guint32 pocket = partition_pockets_find (&self->pockets, set_blocked (self, option, TRUE));

  set_blocked (self, option, FALSE);
  return pocket;
}

void
partition_cover_take (PartitionCover *self, guint32 option)
{
  const guint32 *sites = set_blocked (self, option, TRUE);

  self->levels[self->depth++] = (PartitionCoverLevel){ option, self->index.n_trailed };
  for (guint i = 0; i < self->job->catalog->size; i++)
    partition_index_kill (&self->index, partition_index_get_holders (&self->index, sites[i]));
}

guint32
partition_cover_take_back (PartitionCover *self)
{
  const PartitionCoverLevel level = self->levels[--self->depth];

  partition_index_revive (&self->index, level.mark);
  set_blocked (self, level.option, FALSE);
  return level.option;
}
