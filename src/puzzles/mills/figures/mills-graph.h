/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-state.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* The value of a reviewed line for White, ply by ply. Its scene needs only a state. */
extern const TsrFigure mills_graph_figure;

/* The ply that is drawn nearest to @point of the figure. */
guint mills_graph_pick_ply (const MillsState *state, TsrPoint point);
/* The same picture in any @area, without the mark of the ply that is shown. */
void mills_graph_draw (const MillsState *state, TsrCanvas *canvas, TsrRect area);

G_END_DECLS
