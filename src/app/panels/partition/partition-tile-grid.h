/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Rows of "columns" small buttons, under optional "headings". "tiles" has three strings for each:
 * its label, its description and its style. With no label it is a gap, and with no description it
 * is disabled. A button activates "action" with its index. */
#define PARTITION_TYPE_TILE_GRID (partition_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (PartitionTileGrid, partition_tile_grid, PARTITION, TILE_GRID, AdwBin)

G_END_DECLS
