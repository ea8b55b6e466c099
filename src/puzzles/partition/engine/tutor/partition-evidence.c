/* SPDX-License-Identifier: MIT */

#include "partition-evidence.h"

/* Which edges of some cells to take, by the cell on their far side. */
typedef struct
{
  const GArray *others; /* NULL has no cell */
  gboolean is_among;
  PartitionMark has;
} EdgeFilter;

static void
collect (const PartitionRegionGraph *graph,
         const GArray *cells,
         EdgeFilter filter,
         PartitionMark mark,
         GArray *found)
{
  for (guint i = 0; i < cells->len; i++)
    {
      PartitionSide sides[4];
      const guint n_sides =
          partition_get_sides (graph->grid, g_array_index (cells, guint, i), sides);

      for (const PartitionSide *side = sides; side < sides + n_sides; side++)
        if (graph->marks[side->edge] == filter.has &&
            filter.is_among ==
                (filter.others != NULL && partition_cells_contain (filter.others, side->cell)))
          g_array_append_vals (found, &(PartitionEdgeMark){ side->edge, mark }, 1);
    }
}

PartitionHint *
partition_evidence_start (const PartitionRegionGraph *graph,
                          PartitionTechnique technique,
                          guint32 region,
                          const PartitionLink *link)
{
  const guint cell = link != NULL ? link->cell : graph->regions->items[region].first;
  PartitionHint *hint = partition_hint_new (technique, cell, link != NULL ? link->neighbor : cell);

  partition_evidence_add_cells (graph, &region, 1, hint->region);
  if (link != NULL)
    partition_evidence_add_cells (graph, &link->to, 1, hint->other);
  partition_evidence_cite (graph, hint, hint->region, NULL, PARTITION_MARK_JOIN);
  partition_evidence_cite (graph, hint, hint->other, NULL, PARTITION_MARK_JOIN);
  return hint;
}

void
partition_evidence_add_cells (const PartitionRegionGraph *graph,
                              const guint32 *regions,
                              guint n_regions,
                              GArray *cells)
{
  for (guint i = 0; i < n_regions; i++)
    g_array_append_vals (cells, &graph->cells[graph->cell_starts[regions[i]]],
                         graph->regions->items[regions[i]].size);
  partition_cells_sort (cells);
}

void
partition_evidence_cite (const PartitionRegionGraph *graph,
                         PartitionHint *hint,
                         const GArray *cells,
                         const GArray *others,
                         PartitionMark mark)
{
  collect (graph, cells, (EdgeFilter){ others, others != NULL, mark }, mark, hint->premises);
}

void
partition_evidence_cite_walls (const PartitionRegionGraph *graph,
                               PartitionHint *hint,
                               const GArray *cells)
{
  collect (graph, cells, (EdgeFilter){ cells, FALSE, PARTITION_MARK_BORDER }, PARTITION_MARK_BORDER,
           hint->premises);
}

void
partition_evidence_decide (const PartitionRegionGraph *graph,
                           PartitionHint *hint,
                           const GArray *cells,
                           const GArray *others,
                           PartitionMark mark)
{
  collect (graph, cells, (EdgeFilter){ others, TRUE, PARTITION_MARK_NONE }, mark, hint->moves);
}

void
partition_evidence_wall_off (const PartitionRegionGraph *graph,
                             PartitionHint *hint,
                             const GArray *cells,
                             const GArray *kept)
{
  collect (graph, cells, (EdgeFilter){ kept, FALSE, PARTITION_MARK_NONE }, PARTITION_MARK_BORDER,
           hint->moves);
}

static int
compare_edges (gconstpointer a, gconstpointer b)
{
  return (int) ((const PartitionEdgeMark *) a)->edge - (int) ((const PartitionEdgeMark *) b)->edge;
}

static void
drop_repeats (GArray *marks)
{
  PartitionEdgeMark *items = &g_array_index (marks, PartitionEdgeMark, 0);
  guint n_kept = 0;

  g_array_sort (marks, compare_edges);
  for (guint i = 0; i < marks->len; i++)
    if (n_kept == 0 || items[i].edge != items[n_kept - 1].edge)
      items[n_kept++] = items[i];
  g_array_set_size (marks, n_kept);
}

void
partition_evidence_finish (PartitionHint *hint)
{
  drop_repeats (hint->premises);
  drop_repeats (hint->moves);
}
