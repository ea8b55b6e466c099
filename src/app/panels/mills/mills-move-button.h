/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "puzzles/mills/view-models/mills-move-list.h"

G_BEGIN_DECLS

/* One cell of a MillsMoveGrid. */
#define MILLS_TYPE_MOVE_BUTTON (mills_move_button_get_type ())
G_DECLARE_FINAL_TYPE (MillsMoveButton, mills_move_button, MILLS, MOVE_BUTTON, GtkButton)

GtkWidget *mills_move_button_new (const char *action);
void mills_move_button_show (MillsMoveButton *self, guint index, const MillsMoveCell *cell);

G_END_DECLS
