/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A button for each cell of a card; those that are down make its "drawing", a BingoMask. */
#define BINGO_TYPE_PATTERN_GRID (bingo_pattern_grid_get_type ())
G_DECLARE_FINAL_TYPE (BingoPatternGrid, bingo_pattern_grid, BINGO, PATTERN_GRID, GtkGrid)

G_END_DECLS
