/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "tsr-board.h"
#include "tsr-viewport.h"

G_BEGIN_DECLS

typedef enum
{
  TSR_PRESS_NONE,
  TSR_PRESS_CLICK, /* has not moved yet */
  TSR_PRESS_DRAG,
  TSR_PRESS_PAN,
} TsrPress;

struct _TsrBoard
{
  GtkWidget parent_instance;

  TsrModel *model;
  AdwAnimation *animation;
  const TsrFigure *figure;
  TsrScene scene;
  TsrViewport viewport;
  GdkTexture *picture; /* NULL when it has to be drawn again */
  double density;      /* of the picture */
  gboolean zoomable;
  guint zoomable_source;

  guint cursor;
  guint hovered;
  gboolean keyboard_used;

  GPtrArray *spots; /* a TsrBoardSpot for each of a run of targets around the cursor */
  guint first_spot;

  TsrPress press;
  TsrPoint start;
  guint start_target;
  TsrPoint pointer;
  double pinch_scale;
};

guint tsr_board_count_targets (TsrBoard *self);
/* After a change to the viewport. */
void tsr_board_redraw (TsrBoard *self);

/* TSR_EVENT_ACTIVATE or TSR_EVENT_ERASE. */
void tsr_board_use_target (TsrBoard *self, guint target, TsrEventKind kind);
void tsr_board_init_input (TsrBoard *self);

void tsr_board_update_spots (TsrBoard *self);
void tsr_board_allocate_spots (TsrBoard *self);
/* The spot under the cursor, or NULL. */
GtkWidget *tsr_board_get_cursor_spot (TsrBoard *self);

G_END_DECLS
