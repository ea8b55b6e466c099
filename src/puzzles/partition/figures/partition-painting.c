/* SPDX-License-Identifier: MIT */

#include "partition-painting.h"

#include <string.h>

#define NO_HUE TSR_N_HUES
/* Choosing one hue looks at every cell, so after a larger change the grouping's own hues stay. */
#define MAX_NEW_HUES 16

/* A hue that no neighbour of @group has and few others do. Red is kept for broken regions. */
static TsrHue
choose_hue (const PartitionGrouping *grouping,
            const PartitionGrid *grid,
            const guint8 *hues,
            guint group)
{
  guint penalties[TSR_N_HUES + 1] = { [TSR_HUE_RED] = grouping->n_groups };
  TsrHue best = 0;

  for (guint other = 0; other < grouping->n_groups; other++)
    penalties[hues[other]]++;
  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    {
      guint neighbors[4];
      const guint count = grouping->labels[cell] == group
                              ? partition_grid_get_neighbors (grid, cell, neighbors)
                              : 0;

      for (guint i = 0; i < count; i++)
        if (grouping->labels[neighbors[i]] != PARTITION_NO_GROUP)
          penalties[hues[grouping->labels[neighbors[i]]]] = G_MAXUINT;
    }
  for (TsrHue hue = 0; hue < TSR_N_HUES; hue++)
    best = penalties[hue] < penalties[best] ? hue : best;
  return best;
}

static guint8 *
inherit_hues (const PartitionGrouping *grouping,
              const PartitionGrid *grid,
              const PartitionGrouping *old)
{
  guint8 *hues = g_new (guint8, grouping->n_groups + 1);

  memset (hues, NO_HUE, grouping->n_groups + 1);
  for (guint cell = 0; old != NULL && cell < partition_grid_count_cells (grid); cell++)
    if (grouping->labels[cell] != PARTITION_NO_GROUP && old->labels[cell] != PARTITION_NO_GROUP &&
        hues[grouping->labels[cell]] == NO_HUE)
      hues[grouping->labels[cell]] = old->groups[old->labels[cell]].hue;

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (partition_edge_is_inner (grid, edge))
      {
        const guint32 a = grouping->labels[partition_edge_get_first (edge)];
        const guint32 b = grouping->labels[partition_edge_get_second (grid, edge)];

        if (a != b && a != PARTITION_NO_GROUP && b != PARTITION_NO_GROUP && hues[a] == hues[b])
          hues[grouping->groups[a].size < grouping->groups[b].size ? a : b] = NO_HUE;
      }
  return hues;
}

static void
recolor (PartitionGrouping *grouping, const PartitionGrid *grid, const PartitionGrouping *old)
{
  g_autofree guint8 *hues = inherit_hues (grouping, grid, old);
  guint n_new = 0;

  for (guint group = 0; group < grouping->n_groups; group++)
    n_new += hues[group] == NO_HUE;
  if (n_new > MAX_NEW_HUES)
    return;

  for (guint group = 0; group < grouping->n_groups; group++)
    {
      if (hues[group] == NO_HUE)
        hues[group] = choose_hue (grouping, grid, hues, group);
      grouping->groups[group].hue = hues[group];
    }
}

PartitionPainting *
partition_painting_new (const PartitionGrid *grid,
                        const guint8 *marks,
                        const PartitionPainting *previous)
{
  const guint n_cells = partition_grid_count_cells (grid);
  PartitionPainting *self = g_new0 (PartitionPainting, 1);
  g_autofree guint32 *colored = g_new (guint32, n_cells);

  self->n_cells = n_cells;
  self->marks = g_memdup2 (marks, partition_count_edges (grid));
  self->regions = partition_regions_new (grid, marks);
  self->outlines = g_new0 (guint32, n_cells);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const PartitionRegion *region;

      colored[cell] = PARTITION_NO_GROUP;
      if (grid->cells[cell] == PARTITION_HOLE)
        continue;
      region = partition_regions_at (self->regions, cell);
      if (region->size > 1 || region->status != PARTITION_REGION_OPEN)
        colored[cell] = region->first;
      if (region->status == PARTITION_REGION_FINISHED)
        self->outlines[cell] = region->first + 1;
    }

  self->grouping = partition_grouping_new (grid, colored);
  recolor (self->grouping, grid,
           previous != NULL && previous->n_cells == n_cells ? previous->grouping : NULL);
  return self;
}

void
partition_painting_free (PartitionPainting *self)
{
  g_free (self->marks);
  partition_regions_free (self->regions);
  partition_grouping_free (self->grouping);
  g_free (self->outlines);
  g_free (self);
}
