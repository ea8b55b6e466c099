/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The window that the players see. */
#define BINGO_TYPE_SCREEN_WINDOW (bingo_screen_window_get_type ())
G_DECLARE_FINAL_TYPE (BingoScreenWindow, bingo_screen_window, BINGO, SCREEN_WINDOW, AdwWindow)

/* @model is a BingoScreenModel. It fills a monitor, if possible another than @host is on. */
GtkWindow *bingo_screen_window_new (TsrModel *model, GtkNative *host);

G_END_DECLS
