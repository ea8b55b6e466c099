/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* Changes the grid: its size, its number of groups, and its cells by keyboard or keypad. */
#define PARTITION_TYPE_EDITOR (partition_editor_get_type ())
G_DECLARE_FINAL_TYPE (PartitionEditor, partition_editor, PARTITION, EDITOR, TsrPanel)

G_END_DECLS
