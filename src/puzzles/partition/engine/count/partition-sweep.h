/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* The order in which a count takes the cells: line by line, with the lines along the shorter side,
 * so that the border between the cells taken and the rest is short. */

static inline guint
partition_sweep_get_width (const PartitionGrid *grid)
{
  return MIN (grid->rows, grid->columns);
}

static inline guint
partition_sweep_get_cell (const PartitionGrid *grid, guint step)
{
  return grid->columns <= grid->rows ? step : step % grid->rows * grid->columns + step / grid->rows;
}

/* Past the end there are only holes. */
static inline guint
partition_sweep_get_digit (const PartitionGrid *grid, guint step)
{
  return step < partition_grid_count_cells (grid)
             ? grid->cells[partition_sweep_get_cell (grid, step)]
             : PARTITION_HOLE;
}

G_END_DECLS
