/* SPDX-License-Identifier: MIT */

/* Fills the catalog with every valid group, each from its first cell in reading order. */

#include "partition-catalog.h"
#include "partition-enumerate.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

/* With fewer options than this, it is too early to tell how many there will be. */
#define MIN_SAMPLE 200000

typedef struct
{
  PartitionJob *job;
  PartitionEnumerator enumerator;
  guint8 *marks; /* for each site */
} CatalogListing;

static gboolean
start_root (CatalogListing *self, guint32 from)
{
  const PartitionField *field = self->job->field;

  for (guint32 root = from; root < field->n_sites; root++)
    if (!self->enumerator.blocked[root])
      {
        partition_enumerator_start (&self->enumerator, field, root);
        return TRUE;
      }
  return FALSE;
}

static void
listing_init (gpointer state, PartitionJob *job)
{
  CatalogListing *self = state;

  self->job = job;
  self->marks = partition_job_new (job, guint8, job->field->n_sites);
  partition_enumerator_init (&self->enumerator, job);
  if (!job->starved)
    start_root (self, 0);
}

/* Whether the rest of the field, at this rate, would bring far more than there is room for. */
static gboolean
is_hopeless (const CatalogListing *self)
{
  const PartitionJob *job = self->job;
  const guint n_options = job->catalog->n_options;
  const double n_sites_done = self->enumerator.candidates[0] - job->field->stride;

  return n_options > MIN_SAMPLE &&
         (double) n_options * job->catalog->size * sizeof (guint32) * job->field->n_sites >
             2 * n_sites_done * PARTITION_CATALOG_MAX_BYTES;
}

static gboolean
add_option (CatalogListing *self)
{
  PartitionCatalog *catalog = self->job->catalog;
  const PartitionEnumerator enumerator = self->enumerator;
  const guint stride = self->job->field->stride;
  const guint size = catalog->size;
  guint32 *sites = is_hopeless (self) ? NULL : partition_catalog_append (catalog);
  guint8 *marks = self->marks;
  guint n_edges = 0;

  if (sites == NULL)
    return FALSE;

  for (guint i = 0; i < size; i++)
    {
      const guint32 site = partition_enumerator_get_cell (&enumerator, i);

      sites[i] = site;
      n_edges += marks[site - stride] + marks[site - 1] + marks[site + 1] + marks[site + stride];
      marks[site] = TRUE;
    }
  for (guint i = 0; i < size; i++)
    marks[sites[i]] = FALSE;
  catalog->loops[catalog->n_options - 1] = MIN (n_edges + 1 - size, G_MAXUINT8);
  partition_job_work (self->job, 4 * (guint64) size);
  return TRUE;
}

static PartitionVerdict
listing_run (gpointer state)
{
  CatalogListing *self = state;

  while (partition_job_has_turn (self->job))
    {
      const PartitionWalk walk = partition_enumerator_advance (&self->enumerator, self->job);

      if (walk == PARTITION_WALK_FOUND && !add_option (self))
        {
          partition_catalog_clear (self->job->catalog);
          return PARTITION_VERDICT_RETIRED;
        }
      if (walk == PARTITION_WALK_DONE && !start_root (self, self->enumerator.candidates[0]))
        {
          g_atomic_int_set (&self->job->catalog->is_complete, TRUE);
          return PARTITION_VERDICT_RETIRED;
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_listing_method = { sizeof (CatalogListing), listing_init,
                                                   listing_run };
