/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Makes a set of cards to print. */
#define BINGO_TYPE_CARDS_PANEL (bingo_cards_panel_get_type ())
G_DECLARE_FINAL_TYPE (BingoCardsPanel, bingo_cards_panel, BINGO, CARDS_PANEL, TsrPanel)

G_END_DECLS
