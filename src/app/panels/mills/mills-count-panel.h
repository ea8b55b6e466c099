/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The mills on the board, which is there to be edited. */
#define MILLS_TYPE_COUNT_PANEL (mills_count_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsCountPanel, mills_count_panel, MILLS, COUNT_PANEL, TsrPanel)

G_END_DECLS
