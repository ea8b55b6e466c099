/* SPDX-License-Identifier: MIT */

#include "partition-marks.h"

gboolean
partition_edge_is_inner (const PartitionGrid *grid, guint edge)
{
  const guint first = partition_edge_get_first (edge);
  gboolean inside;

  g_assert (grid->columns > 0);
  inside = edge % 2 == 0 ? first % grid->columns + 1 < grid->columns
                         : first / grid->columns + 1 < grid->rows;

  return inside && grid->cells[first] != PARTITION_HOLE &&
         grid->cells[partition_edge_get_second (grid, edge)] != PARTITION_HOLE;
}

guint
partition_get_sides (const PartitionGrid *grid, guint cell, PartitionSide sides[4])
{
  guint neighbors[4];
  guint count;

  if (grid->cells[cell] == PARTITION_HOLE)
    return 0;

  count = partition_grid_get_neighbors (grid, cell, neighbors);
  for (guint i = 0; i < count; i++)
    {
      const guint first = MIN (cell, neighbors[i]);
      const gboolean below = MAX (cell, neighbors[i]) - first == grid->columns;

      sides[i] = (PartitionSide){ neighbors[i], 2 * first + below };
    }
  return count;
}

guint
partition_edge_between (const PartitionGrid *grid, guint a, guint b)
{
  PartitionSide sides[4];
  const guint n_sides =
      a < partition_grid_count_cells (grid) ? partition_get_sides (grid, a, sides) : 0;

  for (guint i = 0; i < n_sides; i++)
    if (sides[i].cell == b)
      return sides[i].edge;
  return PARTITION_NO_EDGE;
}

gboolean
partition_marks_are_blank (const PartitionGrid *grid, const guint8 *marks)
{
  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (marks[edge] != PARTITION_MARK_NONE)
      return FALSE;
  return TRUE;
}

static PartitionMark
mark_in_solution (const PartitionGrid *grid, const guint32 *labels, guint edge)
{
  return labels[partition_edge_get_first (edge)] == labels[partition_edge_get_second (grid, edge)]
             ? PARTITION_MARK_JOIN
             : PARTITION_MARK_BORDER;
}

gboolean
partition_marks_allow (const PartitionGrid *grid, const guint8 *marks, const guint32 *labels)
{
  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (marks[edge] != PARTITION_MARK_NONE && marks[edge] != mark_in_solution (grid, labels, edge))
      return FALSE;
  return TRUE;
}

void
partition_marks_set_solution (const PartitionGrid *grid, guint8 *marks, const guint32 *labels)
{
  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (partition_edge_is_inner (grid, edge))
      marks[edge] = mark_in_solution (grid, labels, edge);
}

void
partition_marks_erase_cell (const PartitionGrid *grid, guint8 *marks, guint cell)
{
  PartitionSide sides[4];
  const guint n_sides = partition_get_sides (grid, cell, sides);

  for (guint i = 0; i < n_sides; i++)
    marks[sides[i].edge] = PARTITION_MARK_NONE;
}

/* Adds the cells that are joined to @start. */
static void
collect_joined (const PartitionGrid *grid, const guint8 *marks, guint start, GHashTable *cells)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));

  g_hash_table_add (cells, GUINT_TO_POINTER (start));
  g_array_append_val (queue, start);
  for (guint next = 0; next < queue->len; next++)
    {
      PartitionSide sides[4];
      const guint n_sides = partition_get_sides (grid, g_array_index (queue, guint, next), sides);

      for (guint i = 0; i < n_sides; i++)
        if (marks[sides[i].edge] == PARTITION_MARK_JOIN &&
            g_hash_table_add (cells, GUINT_TO_POINTER (sides[i].cell)))
          g_array_append_val (queue, sides[i].cell);
    }
}

void
partition_marks_paint (const PartitionGrid *grid, guint8 *marks, guint from, guint to)
{
  const guint edge = partition_edge_between (grid, from, to);
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);
  PartitionTarget target;

  if (edge == PARTITION_NO_EDGE)
    return;

  collect_joined (grid, marks, from, cells);
  if (!g_hash_table_contains (cells, GUINT_TO_POINTER (to)))
    {
      collect_joined (grid, marks, to, cells);
      if (partition_grid_get_target (grid, &target) && g_hash_table_size (cells) > target.size)
        partition_marks_erase_cell (grid, marks, to);
    }
  marks[edge] = PARTITION_MARK_JOIN;
}
