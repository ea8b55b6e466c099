/* SPDX-License-Identifier: MIT */

#pragma once

#include <xdo.h>

#include "gui-driver.h"

G_BEGIN_DECLS

xdo_t *gui_xdo (void);
Window gui_get_xid (GtkNative *native);
/* Gives the keyboard to the newest window, as a window manager would. */
void gui_focus_top_window (void);

void gui_scroll_to (GtkWidget *widget);

G_END_DECLS
