/* SPDX-License-Identifier: MIT */

/* Fills the catalog with every valid group, each from its first cell in reading order. If they are
 * too many to keep, it still looks for a cell that none of them holds. */

#include "partition-catalog.h"
#include "partition-methods.h"
#include "partition-walker.h"

typedef struct
{
  PartitionJob *job;
  PartitionWalker walker;
  guint8 *is_held; /* for each site: some option holds it */
  guint8 *marks;
  gboolean is_overflowing;
} Listing;

static gboolean
start_root (Listing *self, guint32 from)
{
  const PartitionField *field = self->job->field;

  for (guint32 root = from; root < field->n_sites; root++)
    if (!self->walker.blocked[root])
      {
        partition_walker_start (&self->walker, field, root);
        return TRUE;
      }
  return FALSE;
}

static void
listing_init (gpointer state, PartitionJob *job)
{
  Listing *self = state;
  const PartitionField *field = job->field;

  self->job = job;
  self->walker.blocked = partition_job_new (job, guint8, field->n_sites);
  self->walker.candidates =
      partition_job_new (job, guint32, partition_walker_count_candidates (field));
  self->walker.steps = partition_job_new (job, PartitionStep, field->target.size);
  self->is_held = partition_job_new (job, guint8, field->n_sites);
  self->marks = partition_job_new (job, guint8, field->n_sites);
  if (job->starved)
    return;

  for (guint site = 0; site < field->n_sites; site++)
    self->walker.blocked[site] = field->digits[site] == PARTITION_HOLE;
  start_root (self, 0);
}

/* Whether the rest of the field, at this rate, would bring far more options than there is room for.
 */
static gboolean
is_hopeless (const Listing *self)
{
  const PartitionJob *job = self->job;
  const double done =
      (self->walker.candidates[0] - job->field->stride) / (double) job->field->n_sites;

  return job->catalog->n_options > 200000 &&
         (double) job->catalog->n_options * job->catalog->size * sizeof (guint32) >
             2 * done * PARTITION_CATALOG_MAX_BYTES;
}

static void
store_option (Listing *self)
{
  PartitionCatalog *catalog = self->job->catalog;
  const guint stride = self->job->field->stride;
  const guint size = catalog->size;
  guint32 *sites = is_hopeless (self) ? NULL : partition_catalog_append (catalog);
  guint8 *marks = self->marks;
  guint n_edges = 0;

  if (sites == NULL)
    {
      self->is_overflowing = TRUE;
      partition_catalog_clear (catalog);
      return;
    }

  for (guint i = 0; i < size; i++)
    {
      const guint32 site = partition_walker_get_cell (&self->walker, i);

      sites[i] = site;
      n_edges += marks[site - stride] + marks[site - 1] + marks[site + 1] + marks[site + stride];
      marks[site] = TRUE;
    }
  for (guint i = 0; i < size; i++)
    marks[sites[i]] = FALSE;
  catalog->loops[catalog->n_options - 1] = MIN (n_edges + 1 - size, G_MAXUINT8);
}

static void
add_option (Listing *self)
{
  const guint size = self->job->field->target.size;

  for (guint i = 0; i < size; i++)
    self->is_held[partition_walker_get_cell (&self->walker, i)] = TRUE;
  if (!self->is_overflowing)
    store_option (self);
  partition_job_work (self->job, 5 * (guint64) size);
}

static PartitionVerdict
listing_run (gpointer state)
{
  Listing *self = state;

  while (partition_job_has_turn (self->job))
    {
      const PartitionWalk walk = partition_walker_advance (&self->walker, self->job);
      const guint32 root = self->walker.candidates[0];

      if (walk == PARTITION_WALK_FOUND)
        add_option (self);
      if (walk == PARTITION_WALK_DONE && !self->is_held[root])
        return PARTITION_VERDICT_NONE;
      if (walk == PARTITION_WALK_DONE && !start_root (self, root))
        {
          g_atomic_int_set (&self->job->catalog->is_complete, !self->is_overflowing);
          return PARTITION_VERDICT_RETIRED;
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_listing_method = { sizeof (Listing), listing_init, listing_run };
