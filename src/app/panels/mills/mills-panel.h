/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The Mills tab: a mode switcher over the panels that each mode needs. */
#define MILLS_TYPE_PANEL (mills_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsPanel, mills_panel, MILLS, PANEL, TsrPanel)

G_END_DECLS
