/* SPDX-License-Identifier: MIT */

#include "partition-catalog.h"

static gsize
count_bytes (const PartitionCatalog *self, gsize n_options)
{
  return n_options *
         (self->size * sizeof *self->sites + sizeof *self->loops + sizeof *self->merits);
}

void
partition_catalog_clear (PartitionCatalog *self)
{
  g_clear_pointer (&self->sites, g_free);
  g_clear_pointer (&self->loops, g_free);
  g_clear_pointer (&self->merits, g_free);
  tsr_budget_release (self->budget, count_bytes (self, self->capacity));
  self->n_options = self->capacity = 0;
}

/* Returns @block as it was if it cannot grow. */
static gpointer
resize (gpointer block, gsize bytes, gboolean *failed)
{
  gpointer resized = g_try_realloc (block, bytes);

  *failed |= resized == NULL;
  return resized != NULL ? resized : block;
}

static gboolean
grow (PartitionCatalog *self)
{
  const gsize capacity = self->capacity + self->capacity / 2 + 16384;
  gboolean failed = FALSE;

  /* Some memory stays free for the methods that use the list, or do without it. */
  if (count_bytes (self, capacity) >
          MIN (PARTITION_CATALOG_MAX_BYTES, tsr_budget_get_memory_left (self->budget)) ||
      !tsr_budget_reserve (self->budget, count_bytes (self, capacity - self->capacity)))
    return FALSE;

  self->capacity = capacity;
  self->sites = resize (self->sites, capacity * self->size * sizeof *self->sites, &failed);
  self->loops = resize (self->loops, capacity, &failed);
  self->merits = resize (self->merits, capacity, &failed);
  return !failed;
}

guint32 *
partition_catalog_append (PartitionCatalog *self)
{
  if (self->n_options == self->capacity && !grow (self))
    return NULL;
  return self->sites + (gsize) self->n_options++ * self->size;
}
