/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Solves on request, steps through the solutions, and counts them meanwhile. */
#define PARTITION_TYPE_SOLVE_PANEL (partition_solve_panel_get_type ())
G_DECLARE_FINAL_TYPE (PartitionSolvePanel, partition_solve_panel, PARTITION, SOLVE_PANEL, TsrPanel)

G_END_DECLS
