/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* A game against the computer or a person, with hints. */
#define MILLS_TYPE_PLAY_PANEL (mills_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsPlayPanel, mills_play_panel, MILLS, PLAY_PANEL, TsrPanel)

G_END_DECLS
