/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Asks for a folder of pictures, whose URI becomes its "folder". */
#define BINGO_TYPE_PICTURES_BUTTON (bingo_pictures_button_get_type ())
G_DECLARE_FINAL_TYPE (BingoPicturesButton, bingo_pictures_button, BINGO, PICTURES_BUTTON, GtkButton)

G_END_DECLS
