/* SPDX-License-Identifier: MIT */

#include "partition-region-graph.h"

#include <string.h>

#define MIN_POCKET_LIMIT 8

static void
sort_cells (PartitionRegionGraph *self)
{
  const PartitionRegions *regions = self->regions;
  guint end = 0;

  for (guint region = 0; region < regions->n_items; region++)
    self->cell_starts[region] = end += regions->items[region].size;
  self->cell_starts[regions->n_items] = end;
  for (guint cell = partition_grid_count_cells (self->grid); cell-- > 0;)
    if (regions->of_cell[cell] != PARTITION_NO_GROUP)
      self->cells[--self->cell_starts[regions->of_cell[cell]]] = cell;
}

/* @latest has, for each region, one more than the index of the last link that leads to it. */
static void
link_cell (PartitionRegionGraph *self, guint32 region, guint cell, guint32 *latest)
{
  PartitionSide sides[4];
  const guint n_sides = partition_get_sides (self->grid, cell, sides);

  for (guint i = 0; i < n_sides; i++)
    {
      const guint32 to = self->regions->of_cell[sides[i].cell];
      const gboolean is_open = self->marks[sides[i].edge] == PARTITION_MARK_NONE;
      PartitionLink *link;

      if (to == region)
        continue;
      if (latest[to] <= self->link_starts[region])
        latest[to] = ++self->link_starts[region + 1];

      link = &self->links[latest[to] - 1];
      if (!link->is_open)
        *link = (PartitionLink){ to, cell, sides[i].cell, is_open, link->has_border };
      link->has_border |= !is_open;
    }
}

PartitionRegionGraph *
partition_region_graph_new (const PartitionGrid *grid, const guint8 *marks)
{
  const guint n_cells = partition_grid_count_cells (grid);
  PartitionRegionGraph *self = g_new0 (PartitionRegionGraph, 1);
  g_autofree guint32 *latest = g_new0 (guint32, n_cells);

  self->grid = grid;
  self->marks = marks;
  self->regions = partition_regions_new (grid, marks);
  self->links = g_new0 (PartitionLink, 4 * (gsize) n_cells);
  self->link_starts = g_new0 (guint32, n_cells + 1);
  self->cells = g_new0 (guint32, n_cells);
  self->cell_starts = g_new0 (guint32, n_cells + 1);
  self->barred = g_new0 (guint8, n_cells);
  self->queue = g_new0 (guint32, n_cells);
  self->seen = g_new0 (guint8, n_cells);

  sort_cells (self);
  for (guint region = 0; region < self->regions->n_items; region++)
    {
      self->link_starts[region + 1] = self->link_starts[region];
      for (guint i = self->cell_starts[region]; i < self->cell_starts[region + 1]; i++)
        link_cell (self, region, self->cells[i], latest);
    }
  return self;
}

void
partition_region_graph_free (PartitionRegionGraph *self)
{
  partition_regions_free (self->regions);
  g_free (self->links);
  g_free (self->link_starts);
  g_free (self->cells);
  g_free (self->cell_starts);
  g_free (self->barred);
  g_free (self->queue);
  g_free (self->seen);
  g_free (self);
}

/* Redelmeier's method, as a person would go about it: add a neighbour at a time, and turn back as
 * soon as the sum is too large or out of reach. */
typedef struct
{
  PartitionRegionGraph *graph;
  PartitionListing *listing;
  guint32 required; /* the first candidate, which every group must take, or PARTITION_NO_GROUP */
  guint32 taken[PARTITION_MAX_LISTED_SIZE];
} Growth;

/* What a shape still lacks. */
typedef struct
{
  int cells;
  int sum;
} Lack;

static gboolean
record_group (const Growth *growth, guint length)
{
  PartitionListing *listing = growth->listing;

  if (listing->n_groups < PARTITION_MAX_SHOWN_GROUPS)
    {
      listing->lengths[listing->n_groups] = length;
      memcpy (listing->groups[listing->n_groups], growth->taken, length * sizeof (guint32));
    }
  return ++listing->n_groups <= listing->max_groups;
}

/* Tries the candidate at @index of the queue, and then all that it can grow into with later ones.
 */
static gboolean
grow (Growth *growth, guint depth, guint index, guint end, Lack lack)
{
  PartitionRegionGraph *graph = growth->graph;
  PartitionListing *listing = growth->listing;
  const guint32 region = graph->queue[index];
  const PartitionLink *first = partition_region_graph_get_links (graph, region);
  const PartitionLink *last = partition_region_graph_get_links (graph, region + 1);
  const gboolean is_forced = depth == 0 && growth->required != PARTITION_NO_GROUP;
  guint new_end = end;
  gboolean goes_on = TRUE;

  lack.cells -= (int) graph->regions->items[region].size;
  lack.sum -= (int) graph->regions->items[region].sum;
  if (graph->barred[region] || lack.sum < 0 || lack.sum > 9 * lack.cells)
    return TRUE;

  growth->taken[depth] = region;
  if (listing->reached != NULL)
    listing->reached[region] = TRUE;
  if (!is_forced && ++listing->tries > listing->max_tries)
    return FALSE;
  if (lack.cells == 0)
    return record_group (growth, depth + 1);

  for (const PartitionLink *link = first; link < last; link++)
    if (link->has_border)
      graph->barred[link->to]++;
    else if (!graph->seen[link->to])
      {
        graph->seen[link->to] = TRUE;
        graph->queue[new_end++] = link->to;
      }

  for (guint next = index + 1; goes_on && next < (is_forced ? 2 : new_end); next++)
    goes_on = grow (growth, depth + 1, next, new_end, lack);

  while (new_end > end)
    graph->seen[graph->queue[--new_end]] = FALSE;
  for (const PartitionLink *link = first; link < last; link++)
    graph->barred[link->to] -= link->has_border;
  return goes_on;
}

gboolean
partition_region_graph_list (PartitionRegionGraph *self,
                             guint32 region,
                             guint32 other,
                             PartitionListing *listing)
{
  const PartitionTarget target = self->regions->target;
  Growth growth = { self, listing, other != region ? other : PARTITION_NO_GROUP };
  gboolean is_complete;

  g_assert (target.size <= PARTITION_MAX_LISTED_SIZE);
  listing->tries = listing->n_groups = 0;
  self->queue[0] = region;
  self->queue[other != region] = other;
  self->seen[region] = self->seen[other] = TRUE;
  is_complete =
      grow (&growth, 0, 0, 1 + (other != region), (Lack){ (int) target.size, (int) target.sum });
  self->seen[region] = self->seen[other] = FALSE;
  return is_complete;
}

PartitionFlood
partition_region_graph_flood (PartitionRegionGraph *self, guint32 start)
{
  const guint limit =
      CLAMP (2 * self->regions->target.size, MIN_POCKET_LIMIT, PARTITION_MAX_POCKET_CELLS);
  PartitionFlood flood = { 1 };

  self->queue[0] = start;
  self->seen[start] = TRUE;
  for (guint next = 0; next < flood.n_regions && flood.size <= limit; next++)
    {
      const guint32 region = self->queue[next];

      flood.size += self->regions->items[region].size;
      flood.sum += self->regions->items[region].sum;
      for (const PartitionLink *link = partition_region_graph_get_links (self, region);
           link < partition_region_graph_get_links (self, region + 1); link++)
        if (link->is_open && !self->seen[link->to] && !self->barred[link->to])
          {
            self->seen[link->to] = TRUE;
            self->queue[flood.n_regions++] = link->to;
          }
    }

  for (guint i = 0; i < flood.n_regions; i++)
    self->seen[self->queue[i]] = FALSE;
  return flood.size <= limit ? flood : (PartitionFlood){ 0 };
}
