/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the "rows" of a BingoOddsModel, with a star on its "best-call". It keeps the "selected"
 * call in view, or else that one. */
#define BINGO_TYPE_ODDS_TABLE (bingo_odds_table_get_type ())
G_DECLARE_FINAL_TYPE (BingoOddsTable, bingo_odds_table, BINGO, ODDS_TABLE, GtkBox)

G_END_DECLS
