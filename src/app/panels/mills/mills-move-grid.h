/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Moves in two scrolling columns, which together are one stop for the Tab key.
 *
 * Signal: void "activated" (guint index) */
#define MILLS_TYPE_MOVE_GRID (mills_move_grid_get_type ())
G_DECLARE_FINAL_TYPE (MillsMoveGrid, mills_move_grid, MILLS, MOVE_GRID, AdwBin)

typedef struct
{
  const char *number; /* or NULL */
  const char *move;
  const char *note;
  const char *note_style; /* a style class */
} MillsMoveCell;

void mills_move_grid_set_length (MillsMoveGrid *self, guint length);
void mills_move_grid_set_cell (MillsMoveGrid *self, guint index, const MillsMoveCell *cell);
/* Highlights a cell and scrolls to it; -1 for none, which scrolls to the top. */
void mills_move_grid_set_current (MillsMoveGrid *self, int index);

G_END_DECLS
