/* SPDX-License-Identifier: MIT */

#include "partition-regions.h"

/* A union-find forest in which the root of a set is its first cell. */
typedef struct
{
  guint32 parent;
  guint32 size;
  guint32 sum;
} RegionNode;

static guint
find_root (RegionNode *nodes, guint cell)
{
  while (nodes[cell].parent != cell)
    cell = nodes[cell].parent = nodes[nodes[cell].parent].parent;
  return cell;
}

static void
unite (RegionNode *nodes, guint a, guint b)
{
  const guint root_a = find_root (nodes, a);
  const guint root_b = find_root (nodes, b);
  const guint first = MIN (root_a, root_b);
  const guint last = MAX (root_a, root_b);

  if (first == last)
    return;
  nodes[last].parent = first;
  nodes[first].size += nodes[last].size;
  nodes[first].sum += nodes[last].sum;
}

static RegionNode *
find_joined (const PartitionGrid *grid, const guint8 *marks)
{
  RegionNode *nodes = g_new0 (RegionNode, partition_grid_count_cells (grid));

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    nodes[cell] = (RegionNode){ cell, 1, grid->cells[cell] };
  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (marks[edge] == PARTITION_MARK_JOIN)
      unite (nodes, partition_edge_get_first (edge), partition_edge_get_second (grid, edge));
  return nodes;
}

static gboolean
is_on_target (RegionNode *nodes, guint cell, PartitionTarget target)
{
  const RegionNode *root = &nodes[find_root (nodes, cell)];

  return root->size == target.size && root->sum == target.sum;
}

/* The areas that borders and whole groups wall in. */
static RegionNode *
find_rooms (const PartitionGrid *grid,
            const guint8 *marks,
            RegionNode *joined,
            PartitionTarget target)
{
  RegionNode *rooms = g_memdup2 (joined, partition_grid_count_cells (grid) * sizeof (RegionNode));

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    {
      const guint a = partition_edge_get_first (edge);
      const guint b = partition_edge_get_second (grid, edge);

      if (marks[edge] == PARTITION_MARK_NONE && partition_edge_is_inner (grid, edge) &&
          !is_on_target (joined, a, target) && !is_on_target (joined, b, target))
        unite (rooms, a, b);
    }
  return rooms;
}

static PartitionRegionStatus
judge (const RegionNode *root, gboolean walled_in, PartitionTarget target)
{
  if (target.size == 0)
    return PARTITION_REGION_OPEN;
  if (root->size == target.size && root->sum == target.sum)
    return PARTITION_REGION_FINISHED;
  if (walled_in || root->size >= target.size || root->sum > target.sum ||
      root->sum + 9 * (target.size - root->size) < target.sum)
    return PARTITION_REGION_BROKEN;
  return PARTITION_REGION_OPEN;
}

PartitionRegions *
partition_regions_new (const PartitionGrid *grid, const guint8 *marks)
{
  const guint n_cells = partition_grid_count_cells (grid);
  PartitionRegions *self = g_new0 (PartitionRegions, 1);
  g_autofree RegionNode *joined = find_joined (grid, marks);
  g_autofree RegionNode *rooms = NULL;

  partition_grid_get_target (grid, &self->target);
  rooms = find_rooms (grid, marks, joined, self->target);
  self->of_cell = g_new0 (guint32, n_cells);
  self->items = g_new0 (PartitionRegion, n_cells);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const gboolean walled_in = rooms[find_root (rooms, cell)].size <= self->target.size;
      RegionNode *nodes = walled_in ? rooms : joined;
      const guint root = find_root (nodes, cell);

      if (grid->cells[cell] == PARTITION_HOLE)
        self->of_cell[cell] = PARTITION_NO_GROUP;
      else if (root != cell)
        self->of_cell[cell] = self->of_cell[root];
      else
        {
          self->of_cell[cell] = self->n_items;
          self->items[self->n_items++] =
              (PartitionRegion){ cell, nodes[cell].size, nodes[cell].sum,
                                 judge (&nodes[cell], walled_in, self->target) };
        }
    }

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (marks[edge] == PARTITION_MARK_BORDER)
      {
        const guint32 region = self->of_cell[partition_edge_get_first (edge)];

        if (region == self->of_cell[partition_edge_get_second (grid, edge)])
          self->items[region].status = PARTITION_REGION_BROKEN;
      }

  for (guint i = 0; i < self->n_items; i++)
    {
      self->n_finished += self->items[i].status == PARTITION_REGION_FINISHED;
      self->n_broken += self->items[i].status == PARTITION_REGION_BROKEN;
    }
  return self;
}

void
partition_regions_free (PartitionRegions *self)
{
  g_free (self->of_cell);
  g_free (self->items);
  g_free (self);
}

void
partition_regions_imply (const PartitionRegions *self, const PartitionGrid *grid, guint8 *marks)
{
  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (marks[edge] == PARTITION_MARK_NONE && partition_edge_is_inner (grid, edge))
      {
        const PartitionRegion *a = partition_regions_at (self, partition_edge_get_first (edge));
        const PartitionRegion *b =
            partition_regions_at (self, partition_edge_get_second (grid, edge));

        if (a == b)
          marks[edge] = PARTITION_MARK_JOIN;
        else if (a->status == PARTITION_REGION_FINISHED || b->status == PARTITION_REGION_FINISHED)
          marks[edge] = PARTITION_MARK_BORDER;
      }
}
