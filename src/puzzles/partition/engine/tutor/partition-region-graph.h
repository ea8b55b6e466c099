/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-hint.h"
#include "puzzles/partition/model/partition-regions.h"

G_BEGIN_DECLS

/* Nobody lists larger groups. */
#define PARTITION_MAX_LISTED_SIZE 32

/* All the edges from one region to another. */
typedef struct
{
  guint32 to;
  guint32 cell, neighbor; /* on either side of one of them, an unmarked one if there is any */
  guint8 is_open;         /* one has no mark */
  guint8 has_border;
} PartitionLink;

/* A position as a player sees it: regions, and which touch which. */
typedef struct
{
  const PartitionGrid *grid;
  const guint8 *marks;
  PartitionRegions *regions;
  PartitionLink *links; /* those of a region: from link_starts[region] up to the next one's */
  guint32 *link_starts;
  guint32 *cells; /* likewise */
  guint32 *cell_starts;
  guint8 *barred; /* for each region: unless 0, listings and floods keep out of it */
  guint32 *queue; /* after a flood, the regions of the area */

  /*< private >*/
  guint8 *seen;
} PartitionRegionGraph;

/* The groups that can hold some regions. */
typedef struct
{
  guint max_tries;
  guint max_groups;
  guint8 *reached; /* NULL, or for each region: set where a try holds it */

  guint tries; /* as in PartitionHint */
  guint n_groups;
  guint lengths[PARTITION_MAX_SHOWN_GROUPS]; /* of the first few */
  guint32 groups[PARTITION_MAX_SHOWN_GROUPS][PARTITION_MAX_LISTED_SIZE];
} PartitionListing;

typedef struct
{
  guint n_regions; /* 0 if it is too large to take in at a glance */
  guint size;
  guint sum;
} PartitionFlood;

/* Both must outlive it. */
PartitionRegionGraph *partition_region_graph_new (const PartitionGrid *grid, const guint8 *marks);
void partition_region_graph_free (PartitionRegionGraph *self);

static inline const PartitionLink *
partition_region_graph_get_links (const PartitionRegionGraph *self, guint32 region)
{
  return &self->links[self->link_starts[region]];
}

/* Lists the groups that hold @region and @other, which is the same or beside it. FALSE as soon as a
 * limit of @listing is passed. */
gboolean partition_region_graph_list (PartitionRegionGraph *self,
                                      guint32 region,
                                      guint32 other,
                                      PartitionListing *listing);
/* The area that @start can reach without crossing a border. */
PartitionFlood partition_region_graph_flood (PartitionRegionGraph *self, guint32 start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionRegionGraph, partition_region_graph_free)

G_END_DECLS
