/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The side to move and the men in hand. */
#define MILLS_TYPE_SETUP_PANEL (mills_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsSetupPanel, mills_setup_panel, MILLS, SETUP_PANEL, TsrPanel)

G_END_DECLS
