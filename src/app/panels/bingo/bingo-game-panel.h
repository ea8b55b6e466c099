/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Calls a game and checks claims. */
#define BINGO_TYPE_GAME_PANEL (bingo_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (BingoGamePanel, bingo_game_panel, BINGO, GAME_PANEL, TsrPanel)

G_END_DECLS
