/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

#define PARTITION_CATALOG_MAX_BYTES (512 * TSR_MIB)

/* Merits count in these steps for each factor of e. */
#define PARTITION_MERIT_STEPS 12

/* A list of valid groups, called options. Once it is complete, threads may share it. */
struct _PartitionCatalog
{
  TsrBudget *budget;
  guint size; /* of each option */
  guint n_options;
  guint max_options; /* 0 for as many as fit in memory */
  guint capacity;
  guint32 *sites;   /* `size` for each option */
  guint8 *loops;    /* for each option: its squares of four cells, a measure of compactness */
  guint8 *merits;   /* for each option: the logarithm of its share in a fractional cover */
  gint is_complete; /* atomic */
  gint has_merits;  /* atomic */
};

void partition_catalog_clear (PartitionCatalog *self);

/* Makes room for one more option and returns its sites, or NULL if there is no memory for it. */
guint32 *partition_catalog_append (PartitionCatalog *self);

/* Lists the valid groups of @field afresh, sorted by their first sites; or unless @root is 0, those
 * that hold it. FALSE if they are too many, take over @max_work, or the budget stops. */
gboolean partition_catalog_fill (PartitionCatalog *self,
                                 const PartitionField *field,
                                 guint32 root,
                                 gint64 max_work);

static inline const guint32 *
partition_catalog_get_sites (const PartitionCatalog *self, guint32 option)
{
  return self->sites + (gsize) option * self->size;
}

/* Sets @labels, by site, to @label all over @option. */
static inline void
partition_catalog_label (const PartitionCatalog *self,
                         guint32 option,
                         guint32 label,
                         guint32 *labels)
{
  const guint32 *sites = partition_catalog_get_sites (self, option);

  for (guint i = self->size; i-- > 0;)
    labels[sites[i]] = label;
}

/* How promising @option is, by the best measure there is so far. */
static inline guint
partition_catalog_get_merit (const PartitionCatalog *self, guint32 option)
{
  return g_atomic_int_get (&self->has_merits) ? self->merits[option]
                                              : PARTITION_MERIT_STEPS * self->loops[option];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionCatalog, partition_catalog_clear)

G_END_DECLS
