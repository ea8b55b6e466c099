/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Lists the open twos and the like, and picks which are marked on the board. */
#define MILLS_TYPE_FEATURES_PANEL (mills_features_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsFeaturesPanel, mills_features_panel, MILLS, FEATURES_PANEL, TsrPanel)

G_END_DECLS
