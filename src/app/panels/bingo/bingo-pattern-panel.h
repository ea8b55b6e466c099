/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Chooses or draws the pattern, and shows its shapes. */
#define BINGO_TYPE_PATTERN_PANEL (bingo_pattern_panel_get_type ())
G_DECLARE_FINAL_TYPE (BingoPatternPanel, bingo_pattern_panel, BINGO, PATTERN_PANEL, TsrPanel)

G_END_DECLS
