/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Edits the calls, and replays them on the card that wins earliest. */
#define BINGO_TYPE_BEST_PANEL (bingo_best_panel_get_type ())
G_DECLARE_FINAL_TYPE (BingoBestPanel, bingo_best_panel, BINGO, BEST_PANEL, TsrPanel)

G_END_DECLS
