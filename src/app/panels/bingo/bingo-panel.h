/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The Bingo tab: the modes, and the pattern that they share. */
#define BINGO_TYPE_PANEL (bingo_panel_get_type ())
G_DECLARE_FINAL_TYPE (BingoPanel, bingo_panel, BINGO, PANEL, TsrPanel)

G_END_DECLS
