/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* The Partition tab: the mode switcher, and the panel of each mode. */
#define PARTITION_TYPE_PANEL (partition_panel_get_type ())
G_DECLARE_FINAL_TYPE (PartitionPanel, partition_panel, PARTITION, PANEL, TsrPanel)

G_END_DECLS
