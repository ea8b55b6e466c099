/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The entry of its "model": it holds that part's text, enters it, and takes the focus when typing
 * begins on the board. */
#define BINGO_TYPE_ENTRY (bingo_entry_get_type ())
G_DECLARE_FINAL_TYPE (BingoEntry, bingo_entry, BINGO, ENTRY, GtkEntry)

G_END_DECLS
