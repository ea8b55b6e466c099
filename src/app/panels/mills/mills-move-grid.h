/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows a MillsMoveList, its "moves", in two columns. A click gives its "action" the index. */
#define MILLS_TYPE_MOVE_GRID (mills_move_grid_get_type ())
G_DECLARE_FINAL_TYPE (MillsMoveGrid, mills_move_grid, MILLS, MOVE_GRID, AdwBin)

G_END_DECLS
