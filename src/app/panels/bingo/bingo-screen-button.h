/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens the BingoScreenWindow of its "model". The window goes when the button does, which is with
 * its document or the main window. */
#define BINGO_TYPE_SCREEN_BUTTON (bingo_screen_button_get_type ())
G_DECLARE_FINAL_TYPE (BingoScreenButton, bingo_screen_button, BINGO, SCREEN_BUTTON, GtkButton)

G_END_DECLS
