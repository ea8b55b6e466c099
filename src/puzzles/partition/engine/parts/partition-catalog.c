/* SPDX-License-Identifier: MIT */

#include "partition-catalog.h"

#include "partition-enumerate.h"

/* With fewer options than this, it is too early to tell how many there will be. */
#define MIN_SAMPLE 200000

/* Lists every valid group, each from its first cell in reading order. */
typedef struct
{
  PartitionJob *job;
  PartitionEnumerator enumerator;
  guint8 *inside;    /* for each site */
  gboolean one_root; /* it lists only the groups that hold the first root */
} CatalogListing;

void
partition_catalog_clear (PartitionCatalog *self)
{
  g_clear_pointer (&self->sites, partition_memory_free);
  g_clear_pointer (&self->loops, partition_memory_free);
  g_clear_pointer (&self->merits, partition_memory_free);
  self->n_options = self->capacity = 0;
}

static gboolean
grow (PartitionCatalog *self)
{
  const gsize capacity = self->capacity + self->capacity / 2 + 256;
  const gsize site_bytes = capacity * self->size * sizeof *self->sites;
  gboolean refused = FALSE;

  /* Some memory stays free for the methods that use the list, or do without it. */
  if (site_bytes + 2 * capacity >
      MIN (PARTITION_CATALOG_MAX_BYTES, tsr_budget_get_memory_left (self->budget)))
    return FALSE;

  self->sites = partition_memory_grow (self->sites, self->budget, site_bytes, &refused);
  self->loops = partition_memory_grow (self->loops, self->budget, capacity, &refused);
  self->merits = partition_memory_grow (self->merits, self->budget, capacity, &refused);
  if (!refused)
    self->capacity = capacity;
  return !refused;
}

guint32 *
partition_catalog_append (PartitionCatalog *self)
{
  if ((self->max_options != 0 && self->n_options == self->max_options) ||
      (self->n_options == self->capacity && !grow (self)))
    return NULL;
  return self->sites + (gsize) self->n_options++ * self->size;
}

static gboolean
start_root (CatalogListing *self, guint32 from)
{
  const PartitionField *field = self->job->field;

  for (guint32 root = from; root < field->n_sites && !self->one_root; root++)
    if (!self->enumerator.blocked[root])
      {
        partition_enumerator_start (&self->enumerator, field, root);
        return TRUE;
      }
  return FALSE;
}

static void
allocate (CatalogListing *self, PartitionJob *job)
{
  self->job = job;
  self->inside = partition_job_new (job, guint8, job->field->n_sites);
  partition_enumerator_init (&self->enumerator, job);
}

static void
listing_init (gpointer state, PartitionJob *job)
{
  allocate (state, job);
  if (!job->starved)
    start_root (state, 0);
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
  const guint32 *cells = self->enumerator.cells;
  const guint stride = self->job->field->stride;
  const guint size = catalog->size;
  guint32 *sites = is_hopeless (self) ? NULL : partition_catalog_append (catalog);
  guint8 *inside = self->inside;
  guint n_edges = 0;

  if (sites == NULL)
    return FALSE;

  for (guint i = 0; i < size; i++)
    {
      const guint32 site = sites[i] = cells[i];

      n_edges +=
          inside[site - stride] + inside[site - 1] + inside[site + 1] + inside[site + stride];
      inside[site] = TRUE;
    }
  for (guint i = 0; i < size; i++)
    inside[sites[i]] = FALSE;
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
                                                   listing_run, .knows_marks = TRUE,
                                                   .gives_proofs = TRUE };

gboolean
partition_catalog_fill (PartitionCatalog *self,
                        const PartitionField *field,
                        guint32 root,
                        gint64 max_work)
{
  g_auto (PartitionJob) job = { field, self->budget, self, .credit = max_work };
  CatalogListing listing = { .one_root = root != 0 };

  self->size = field->target.size;
  self->n_options = 0;
  self->is_complete = FALSE;
  allocate (&listing, &job);
  if (job.starved)
    return FALSE;

  if (root != 0)
    partition_enumerator_start (&listing.enumerator, field, root);
  else
    start_root (&listing, 0);
  listing_run (&listing);
  partition_job_bill (&job);
  return self->is_complete && !job.stopped;
}
