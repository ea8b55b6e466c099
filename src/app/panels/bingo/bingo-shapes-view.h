/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A picture of every shape that wins with a pattern, which its "label" puts in words. */
#define BINGO_TYPE_SHAPES_VIEW (bingo_shapes_view_get_type ())
G_DECLARE_FINAL_TYPE (BingoShapesView, bingo_shapes_view, BINGO, SHAPES_VIEW, GtkDrawingArea)

G_END_DECLS
