/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "bingo-caller.h"

G_BEGIN_DECLS

/* The game on a whole screen, for the players to watch. */
#define BINGO_TYPE_CALLER_WINDOW (bingo_caller_window_get_type ())
G_DECLARE_FINAL_TYPE (BingoCallerWindow, bingo_caller_window, BINGO, CALLER_WINDOW, AdwWindow)

/* It takes a monitor other than that of @host, if there is one. */
GtkWindow *bingo_caller_window_new (BingoCaller *caller, GtkNative *host);

G_END_DECLS
