/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Builds the larger endgame tables. */
#define MILLS_TYPE_TABLES_PANEL (mills_tables_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsTablesPanel, mills_tables_panel, MILLS, TABLES_PANEL, TsrPanel)

G_END_DECLS
