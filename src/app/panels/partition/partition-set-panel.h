/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Set mode: how many solutions the grid has, and digits to change. */
#define PARTITION_TYPE_SET_PANEL (partition_set_panel_get_type ())
G_DECLARE_FINAL_TYPE (PartitionSetPanel, partition_set_panel, PARTITION, SET_PANEL, TsrPanel)

G_END_DECLS
