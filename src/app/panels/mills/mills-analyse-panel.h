/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The live analysis: the verdict, the best line and the value of every move. */
#define MILLS_TYPE_ANALYSE_PANEL (mills_analyse_panel_get_type ())
G_DECLARE_FINAL_TYPE (MillsAnalysePanel, mills_analyse_panel, MILLS, ANALYSE_PANEL, TsrPanel)

G_END_DECLS
