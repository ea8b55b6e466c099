/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row with an Apply button for each title and text in its "fixes". */
#define PARTITION_TYPE_FIX_LIST (partition_fix_list_get_type ())
G_DECLARE_FINAL_TYPE (PartitionFixList, partition_fix_list, PARTITION, FIX_LIST, AdwBin)

G_END_DECLS
