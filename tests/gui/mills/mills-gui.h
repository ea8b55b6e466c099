/* SPDX-License-Identifier: MIT */

#pragma once

#include "gui/support/gui-driver.h"
#include "unit/mills/mills-support.h"

G_BEGIN_DECLS

const MillsState *get_state (void);
/* What the board shows, which in Train is not the document's. */
const MillsState *get_board_state (void);
/* @names are split by spaces. */
void click_points (const char *names);
void click_move (MillsMove move);
void paste (const char *text);
gboolean shows_current_move (void);
gboolean is_current_move (GtkWidget *widget, gconstpointer data);

G_END_DECLS
