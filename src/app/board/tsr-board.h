/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Shows the scene of its "model", and passes input on to that as TsrEvents. It owns the hover mark,
 * zoom and pan, and what a screen reader sees.
 *
 * Its "zoomable" property is TRUE while the figure is zoomed, or too small to read. */
#define TSR_TYPE_BOARD (tsr_board_get_type ())
G_DECLARE_FINAL_TYPE (TsrBoard, tsr_board, TSR, BOARD, GtkWidget)

/* The one that suits the app's style now. */
const TsrPalette *tsr_board_get_palette (void);

/* Only once. */
void tsr_board_set_model (TsrBoard *self, TsrModel *model);
const TsrFigure *tsr_board_get_figure (TsrBoard *self);
/* The model's, but with the `upright` that suits the board. */
const TsrScene *tsr_board_get_scene (TsrBoard *self);

/* Multiplies the zoom; the least shows the whole figure, and a @factor of 0 goes back to it. */
void tsr_board_zoom (TsrBoard *self, double factor);
/* From the figure's units to the widget's. */
TsrPoint tsr_board_to_widget (TsrBoard *self, TsrPoint point);

G_END_DECLS
