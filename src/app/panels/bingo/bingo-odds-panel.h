/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The table of chances, and the simulation of a set. */
#define BINGO_TYPE_ODDS_PANEL (bingo_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (BingoOddsPanel, bingo_odds_panel, BINGO, ODDS_PANEL, TsrPanel)

G_END_DECLS
