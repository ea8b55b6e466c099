/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-grid.h"

G_BEGIN_DECLS

/* All that a player knows is said on the edges between cells. Marks are an array of these, one
 * byte for each edge: 2 × cell is the edge to the right of a cell, and the next is the one below.
 */
typedef enum
{
  PARTITION_MARK_NONE,
  PARTITION_MARK_BORDER,
  PARTITION_MARK_JOIN,
} PartitionMark;

#define PARTITION_NO_EDGE G_MAXUINT

/* One way out of a cell. */
typedef struct
{
  guint cell;
  guint edge;
} PartitionSide;

static inline guint
partition_count_edges (const PartitionGrid *grid)
{
  return 2 * partition_grid_count_cells (grid);
}

static inline guint
partition_edge_get_first (guint edge)
{
  return edge / 2;
}

static inline guint
partition_edge_get_second (const PartitionGrid *grid, guint edge)
{
  return edge / 2 + (edge % 2 == 0 ? 1 : grid->columns);
}

/* Whether it lies between two digits; only such an edge takes a mark. */
gboolean partition_edge_is_inner (const PartitionGrid *grid, guint edge);
/* PARTITION_NO_EDGE unless @a and @b are digits that share a side. */
guint partition_edge_between (const PartitionGrid *grid, guint a, guint b);
/* The inner edges of @cell. Returns how many. */
guint partition_get_sides (const PartitionGrid *grid, guint cell, PartitionSide sides[4]);

gboolean partition_marks_are_blank (const PartitionGrid *grid, const guint8 *marks);
/* Whether the solution @labels keeps every mark. */
gboolean
partition_marks_allow (const PartitionGrid *grid, const guint8 *marks, const guint32 *labels);
void partition_marks_set_solution (const PartitionGrid *grid, guint8 *marks, const guint32 *labels);
void partition_marks_erase_cell (const PartitionGrid *grid, guint8 *marks, guint cell);
/* Carries the paint of @from to its neighbour @to. Their groups merge if they fit into one, and
 * otherwise @to leaves its own. */
void partition_marks_paint (const PartitionGrid *grid, guint8 *marks, guint from, guint to);

G_END_DECLS
