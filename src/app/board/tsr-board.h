/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* Shows a figure and turns input into events on its targets. It owns the cursor, the hover mark,
 * zoom and pan, and what a screen reader sees. Points are in the figure's units.
 *
 * Its "zoomable" property is TRUE while the figure is zoomed, or too small to read.
 *
 * Signals, each tried only if the one before it in its row was not handled:
 *   gboolean "clicked" (const TsrClick *), then "target-activated" or "target-erased"
 *   gboolean "key-pressed" (guint keyval, guint modifiers), then
 *       gboolean "character-typed" (guint target, guint character), digits folded to ASCII, then
 *       arrows, and "target-activated" or "target-erased"
 *   void "target-activated" (guint target): a click, Space, Enter or an assistive action
 *   void "target-erased" (guint target): a secondary click, Delete, Backspace or an assistive
 * action gboolean "dragged" (const TsrDrag *): handle TSR_DRAG_BEGIN to get the rest; if not, it
 * pans void "cursor-moved" (guint target) */
#define TSR_TYPE_BOARD (tsr_board_get_type ())
G_DECLARE_FINAL_TYPE (TsrBoard, tsr_board, TSR, BOARD, GtkWidget)

typedef struct
{
  TsrPoint point;
  guint target; /* or TSR_NO_TARGET */
  gboolean secondary;
} TsrClick;

typedef enum
{
  TSR_DRAG_BEGIN,
  TSR_DRAG_MOVE,
  TSR_DRAG_END,
  TSR_DRAG_CANCEL,
} TsrDragPhase;

typedef struct
{
  TsrDragPhase phase;
  TsrPoint start;
  TsrPoint point;
  guint start_target; /* both can be TSR_NO_TARGET */
  guint target;
} TsrDrag;

/* Copies @scene and keeps its state and result alive; its overlay must outlive the board or the
 * next scene. The board chooses `upright`. Call it again when the overlay changes. */
void tsr_board_show (TsrBoard *self, const TsrFigure *figure, const TsrScene *scene);
const TsrFigure *tsr_board_get_figure (TsrBoard *self);
const TsrScene *tsr_board_get_scene (TsrBoard *self);

guint tsr_board_get_cursor (TsrBoard *self);
/* Also pans to it. */
void tsr_board_set_cursor (TsrBoard *self, guint target);
/* Shows the cursor even without keyboard focus, for a board that an on-screen keypad types into. */
void tsr_board_set_cursor_pinned (TsrBoard *self, gboolean pinned);

/* Multiplies the zoom; the least shows the whole figure, and a @factor of 0 goes back to it. */
void tsr_board_zoom (TsrBoard *self, double factor);
/* From the figure's units to the widget's. */
TsrPoint tsr_board_to_widget (TsrBoard *self, TsrPoint point);

G_END_DECLS
