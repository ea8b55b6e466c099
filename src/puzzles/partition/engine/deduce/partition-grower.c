/* SPDX-License-Identifier: MIT */

#include "partition-grower.h"

#define MAX_DEPTH 8192 /* of the recursion, over all nested visits */
#define WORK_BATCH 1024
#define TAKEN G_MAXUINT32

typedef struct
{
  guint32 region;
  gboolean border;
} Link;

typedef struct
{
  guint32 first_link;
  guint32 first_cell;
  guint32 owner;   /* the level of the visit whose group holds it, or TAKEN, or 0 */
  guint32 offered; /* the level of the last visit that has it on its frontier */
} GrowthNode;

typedef struct
{
  guint32 region;
  guint32 offered_before;
} Offer;

struct _PartitionGrower
{
  const PartitionRegions *regions;
  GrowthNode *nodes; /* one more than the regions, to end the last one's links and cells */
  Link *links;
  guint32 *cells;
  guint level;
  guint depth;
};

typedef struct
{
  PartitionGrower *grower;
  TsrBudget *budget;
  PartitionGroupFunc func;
  gpointer user_data;
  guint level;
  guint work;
  guint32 *group;
  Offer *frontier;
} Visit;

PartitionGrower *
partition_grower_new (const PartitionGrid *grid,
                      const guint8 *marks,
                      const PartitionRegions *regions)
{
  const guint n_cells = partition_grid_count_cells (grid);
  PartitionGrower *self = g_new0 (PartitionGrower, 1);
  g_autofree guint32 *filled = g_new0 (guint32, regions->n_items + 1);
  guint n_links = 0;

  self->regions = regions;
  self->nodes = g_new0 (GrowthNode, regions->n_items + 1);
  self->links = g_new0 (Link, 4 * (gsize) n_cells);
  self->cells = g_new0 (guint32, n_cells);

  for (guint region = 0; region < regions->n_items; region++)
    self->nodes[region + 1].first_cell =
        self->nodes[region].first_cell + regions->items[region].size;
  for (guint cell = 0; cell < n_cells; cell++)
    if (regions->of_cell[cell] != PARTITION_NO_GROUP)
      self->cells[self->nodes[regions->of_cell[cell]].first_cell +
                  filled[regions->of_cell[cell]]++] = cell;

  for (guint region = 0; region < regions->n_items; region++)
    {
      for (guint i = self->nodes[region].first_cell; i < self->nodes[region + 1].first_cell; i++)
        {
          PartitionSide sides[4];
          const guint n_sides = partition_get_sides (grid, self->cells[i], sides);

          for (guint side = 0; side < n_sides; side++)
            if (regions->of_cell[sides[side].cell] != region)
              self->links[n_links++] = (Link){ regions->of_cell[sides[side].cell],
                                               marks[sides[side].edge] == PARTITION_MARK_BORDER };
        }
      self->nodes[region + 1].first_link = n_links;
    }
  return self;
}

void
partition_grower_free (PartitionGrower *self)
{
  g_free (self->nodes);
  g_free (self->links);
  g_free (self->cells);
  g_free (self);
}

static gboolean
has_border_with (const PartitionGrower *self, guint region, guint32 owner)
{
  for (guint i = self->nodes[region].first_link; i < self->nodes[region + 1].first_link; i++)
    if (self->links[i].border && self->nodes[self->links[i].region].owner == owner)
      return TRUE;
  return FALSE;
}

/* Puts the free neighbours of @region on the frontier, and returns its new end. */
static guint
offer_neighbors (Visit *visit, guint region, guint end)
{
  PartitionGrower *self = visit->grower;

  for (guint i = self->nodes[region].first_link; i < self->nodes[region + 1].first_link; i++)
    {
      GrowthNode *neighbor = &self->nodes[self->links[i].region];

      if (!self->links[i].border && neighbor->owner == 0 && neighbor->offered != visit->level)
        {
          visit->frontier[end++] = (Offer){ self->links[i].region, neighbor->offered };
          neighbor->offered = visit->level;
        }
    }
  return end;
}

/* Redelmeier's method: a region that was passed over is never offered again further down. */
static gboolean
grow (Visit *visit, guint start, guint end, guint size, guint sum)
{
  PartitionGrower *self = visit->grower;
  const PartitionTarget target = self->regions->target;
  gboolean go_on = ++self->depth < MAX_DEPTH;

  for (guint next = start; go_on && next < end; next++)
    {
      const guint region = visit->frontier[next].region;
      const guint new_size = size + self->regions->items[region].size;
      const guint new_sum = sum + self->regions->items[region].sum;
      GrowthNode *node = &self->nodes[region];

      if (++visit->work % WORK_BATCH == 0)
        go_on = tsr_budget_spend (visit->budget, WORK_BATCH);
      if (!go_on || new_size > target.size || new_sum > target.sum ||
          new_sum + 9 * (target.size - new_size) < target.sum ||
          has_border_with (self, region, visit->level))
        continue;

      node->owner = visit->level;
      for (guint i = size; i < new_size; i++)
        visit->group[i] = self->cells[node->first_cell + i - size];

      if (new_size == target.size)
        go_on = visit->func (visit->group, new_size, visit->user_data);
      else
        {
          const guint new_end = offer_neighbors (visit, region, end);

          go_on = grow (visit, next + 1, new_end, new_size, new_sum);
          for (guint i = end; i < new_end; i++)
            self->nodes[visit->frontier[i].region].offered = visit->frontier[i].offered_before;
        }
      node->owner = 0;
    }
  self->depth--;
  return go_on;
}

gboolean
partition_grower_visit (PartitionGrower *self,
                        guint region,
                        TsrBudget *budget,
                        PartitionGroupFunc func,
                        gpointer user_data)
{
  const guint size = self->regions->target.size;
  g_autofree guint32 *group = g_new (guint32, size);
  g_autofree Offer *frontier = g_new (Offer, 4 * (gsize) size + 1);
  Visit visit = { self, budget, func, user_data, ++self->level, 0, group, frontier };
  gboolean complete;

  frontier[0] = (Offer){ region, 0 };
  complete = grow (&visit, 0, 1, 0, 0);
  self->level--;
  return tsr_budget_spend (budget, visit.work % WORK_BATCH) && complete;
}

void
partition_grower_take (PartitionGrower *self, guint region)
{
  self->nodes[region].owner = TAKEN;
}

gboolean
partition_grower_is_taken (const PartitionGrower *self, guint region)
{
  return self->nodes[region].owner != 0;
}

gboolean
partition_grower_has_border (const PartitionGrower *self, guint region)
{
  return has_border_with (self, region, 0);
}

gboolean
partition_grower_rest_divides (const PartitionGrower *self)
{
  const PartitionRegions *regions = self->regions;
  g_autofree guint8 *reached = g_new0 (guint8, regions->n_items);
  g_autofree guint32 *queue = g_new (guint32, regions->n_items);

  for (guint start = 0; start < regions->n_items; start++)
    {
      guint64 size = 0;
      guint64 sum = 0;
      guint end = 1;

      if (reached[start] || self->nodes[start].owner != 0)
        continue;

      reached[start] = TRUE;
      queue[0] = start;
      for (guint next = 0; next < end; next++)
        {
          const GrowthNode *node = &self->nodes[queue[next]];

          size += regions->items[queue[next]].size;
          sum += regions->items[queue[next]].sum;
          for (const Link *link = &self->links[node->first_link];
               link < &self->links[node[1].first_link]; link++)
            if (!link->border && !reached[link->region] && self->nodes[link->region].owner == 0)
              {
                reached[link->region] = TRUE;
                queue[end++] = link->region;
              }
        }
      if (!partition_area_divides (regions->target, size, sum))
        return FALSE;
    }
  return TRUE;
}
