/* SPDX-License-Identifier: MIT */

#include "partition-ladder.h"

#include "partition-evidence.h"
#include "partition-few-groups.h"

#define LINKS_PER_SPEND 1024

/* A technique, and where it applies. */
typedef struct
{
  PartitionTechnique technique;
  guint32 region;
  const PartitionLink *link;
} Finding;

/* Counts the cells that joins lead to from the first of @region. */
static guint
count_joined (const PartitionRegionGraph *graph, guint32 region)
{
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);
  guint end = 0;

  graph->queue[end++] = graph->regions->items[region].first;
  g_hash_table_add (cells, GUINT_TO_POINTER (graph->queue[0]));
  for (guint next = 0; next < end; next++)
    {
      PartitionSide sides[4];

      for (guint i = partition_get_sides (graph->grid, graph->queue[next], sides); i-- > 0;)
        if (graph->marks[sides[i].edge] == PARTITION_MARK_JOIN &&
            g_hash_table_add (cells, GUINT_TO_POINTER (sides[i].cell)))
          graph->queue[end++] = sides[i].cell;
    }
  return end;
}

static gboolean
has_unmarked_edge (const PartitionRegionGraph *graph, guint32 region)
{
  for (guint i = graph->cell_starts[region]; i < graph->cell_starts[region + 1]; i++)
    {
      PartitionSide sides[4];

      for (guint side = partition_get_sides (graph->grid, graph->cells[i], sides); side-- > 0;)
        if (graph->marks[sides[side].edge] == PARTITION_MARK_NONE)
          return TRUE;
    }
  return FALSE;
}

/* Full regions come first, because their borders can be among the walls of an area. */
static PartitionHint *
find_finished (const PartitionRegionGraph *graph)
{
  Finding best = { PARTITION_N_TECHNIQUES };
  PartitionHint *hint;

  for (guint32 region = 0;
       region < graph->regions->n_items && best.technique != PARTITION_TECHNIQUE_FULL; region++)
    if (graph->regions->items[region].status == PARTITION_REGION_FINISHED &&
        has_unmarked_edge (graph, region))
      best = (Finding){ count_joined (graph, region) == graph->regions->target.size
                            ? PARTITION_TECHNIQUE_FULL
                            : PARTITION_TECHNIQUE_WALLED_IN,
                        region };
  if (best.technique == PARTITION_N_TECHNIQUES)
    return NULL;

  hint = partition_evidence_start (graph, best.technique, best.region, NULL);
  if (best.technique == PARTITION_TECHNIQUE_WALLED_IN)
    {
      g_array_set_size (hint->premises, 0);
      partition_evidence_cite_walls (graph, hint, hint->region);
    }
  partition_evidence_decide (graph, hint, hint->region, hint->region, PARTITION_MARK_JOIN);
  partition_evidence_wall_off (graph, hint, hint->region, hint->region);
  return hint;
}

static PartitionTechnique
judge_pair (const PartitionRegionGraph *graph, guint32 region, const PartitionLink *link)
{
  const PartitionTarget target = graph->regions->target;
  const PartitionRegion *items = graph->regions->items;
  const guint size = items[region].size + items[link->to].size;
  const guint sum = items[region].sum + items[link->to].sum;

  if (link->has_border)
    return PARTITION_TECHNIQUE_KEPT_APART;
  if (size > target.size)
    return PARTITION_TECHNIQUE_TOO_MANY_CELLS;
  if (sum > target.sum)
    return PARTITION_TECHNIQUE_SUM_TOO_LARGE;
  if (sum + 9 * (target.size - size) < target.sum)
    return PARTITION_TECHNIQUE_SUM_TOO_SMALL;
  return PARTITION_N_TECHNIQUES;
}

/* Of equal techniques, the one at the largest region carries on what the player has begun. */
static void
keep_better (const PartitionRegionGraph *graph, Finding *best, Finding finding)
{
  const PartitionRegion *items = graph->regions->items;

  if (finding.technique < best->technique ||
      (finding.technique == best->technique &&
       items[finding.region].size > items[best->region].size))
    *best = finding;
}

static PartitionHint *
find_pair (const PartitionRegionGraph *graph)
{
  Finding best = { PARTITION_N_TECHNIQUES };
  PartitionHint *hint;

  for (guint32 region = 0; region < graph->regions->n_items; region++)
    {
      const PartitionLink *exit = NULL;
      guint n_exits = 0;

      for (const PartitionLink *link = partition_region_graph_get_links (graph, region);
           link < partition_region_graph_get_links (graph, region + 1); link++)
        if (link->is_open)
          {
            keep_better (graph, &best, (Finding){ judge_pair (graph, region, link), region, link });
            exit = link;
            n_exits++;
          }
      if (n_exits == 1)
        keep_better (graph, &best, (Finding){ PARTITION_TECHNIQUE_ONE_WAY_OUT, region, exit });
    }
  if (best.technique == PARTITION_N_TECHNIQUES)
    return NULL;

  hint = partition_evidence_start (graph, best.technique, best.region, best.link);
  if (best.technique == PARTITION_TECHNIQUE_ONE_WAY_OUT)
    partition_evidence_cite_walls (graph, hint, hint->region);
  if (best.technique == PARTITION_TECHNIQUE_KEPT_APART)
    partition_evidence_cite (graph, hint, hint->region, hint->other, PARTITION_MARK_BORDER);
  partition_evidence_decide (graph, hint, hint->region, hint->other,
                             best.technique == PARTITION_TECHNIQUE_ONE_WAY_OUT
                                 ? PARTITION_MARK_JOIN
                                 : PARTITION_MARK_BORDER);
  return hint;
}

/* The area behind @region, if @link is its only opening. */
static PartitionFlood
measure_pocket (PartitionRegionGraph *graph, guint32 region, const PartitionLink *link)
{
  PartitionFlood flood;

  graph->barred[link->to] = TRUE;
  flood = partition_region_graph_flood (graph, region);
  graph->barred[link->to] = FALSE;

  for (guint i = 1; i < flood.n_regions; i++)
    for (const PartitionLink *other = partition_region_graph_get_links (graph, graph->queue[i]);
         other < partition_region_graph_get_links (graph, graph->queue[i] + 1); other++)
      if (other->is_open && other->to == link->to)
        return (PartitionFlood){ 0 };
  return flood;
}

static PartitionHint *
find_pocket (PartitionRegionGraph *graph, TsrBudget *budget)
{
  Finding best = { PARTITION_TECHNIQUE_POCKET };
  guint smallest = G_MAXUINT;
  PartitionFlood flood;
  PartitionHint *hint;

  for (guint32 region = 0; region < graph->regions->n_items; region++)
    for (const PartitionLink *link = partition_region_graph_get_links (graph, region);
         link < partition_region_graph_get_links (graph, region + 1); link++)
      {
        if ((link - graph->links) % LINKS_PER_SPEND == 0 &&
            !tsr_budget_spend (budget, LINKS_PER_SPEND))
          return NULL;
        flood = link->is_open ? measure_pocket (graph, region, link) : (PartitionFlood){ 0 };
        if (flood.n_regions > 0 && flood.size < smallest)
          {
            smallest = flood.size;
            best.region = region;
            best.link = link;
          }
      }
  if (best.link == NULL)
    return NULL;

  hint = partition_evidence_start (graph, best.technique, best.region, best.link);
  flood = measure_pocket (graph, best.region, best.link);
  partition_evidence_add_cells (graph, graph->queue, flood.n_regions, hint->area);
  partition_evidence_cite_walls (graph, hint, hint->area);
  partition_evidence_decide (graph, hint, hint->region, hint->other,
                             flood.size % graph->regions->target.size != 0 ? PARTITION_MARK_JOIN
                                                                           : PARTITION_MARK_BORDER);
  return hint;
}

/* A join that carries on the largest region, since that helps the most. */
static PartitionHint *
read_solution (const PartitionRegionGraph *graph, const guint32 *solution)
{
  Finding best = { PARTITION_N_TECHNIQUES };
  PartitionHint *hint;

  for (guint32 region = 0; region < graph->regions->n_items; region++)
    for (const PartitionLink *link = partition_region_graph_get_links (graph, region);
         link < partition_region_graph_get_links (graph, region + 1); link++)
      if (link->is_open && solution[link->cell] == solution[link->neighbor])
        keep_better (graph, &best, (Finding){ PARTITION_TECHNIQUE_SEARCH, region, link });
  if (best.link == NULL)
    return NULL;

  hint = partition_evidence_start (graph, best.technique, best.region, best.link);
  partition_evidence_decide (graph, hint, hint->region, hint->other, PARTITION_MARK_JOIN);
  return hint;
}

PartitionHint *
partition_ladder_find_hint (const PartitionGrid *grid,
                            const guint8 *marks,
                            const guint32 *solution,
                            TsrBudget *budget)
{
  g_autoptr (PartitionRegionGraph) graph = partition_region_graph_new (grid, marks);
  g_autoptr (PartitionHint) hint = NULL;

  if (graph->regions->target.size == 0 || graph->regions->n_broken > 0)
    return NULL;

  hint = find_finished (graph);
  if (hint == NULL)
    hint = find_pair (graph);
  if (hint == NULL)
    hint = find_pocket (graph, budget);
  if (hint == NULL)
    hint = partition_few_groups_find_hint (graph, budget);
  if (hint == NULL && solution != NULL)
    hint = read_solution (graph, solution);
  if (hint == NULL || !tsr_budget_spend (budget, partition_grid_count_cells (grid)))
    return NULL;

  partition_evidence_finish (hint);
  return g_steal_pointer (&hint);
}
