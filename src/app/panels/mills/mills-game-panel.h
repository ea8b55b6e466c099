/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The move list, with its review. */
#define MILLS_TYPE_GAME_PANEL (mills_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsGamePanel, mills_game_panel, MILLS, GAME_PANEL, TsrPanel)

G_END_DECLS
