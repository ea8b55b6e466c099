/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A scrolling list of plain "rows", of which one is "selected". */
#define PARTITION_TYPE_ENTRY_LIST (partition_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (PartitionEntryList, partition_entry_list, PARTITION, ENTRY_LIST, AdwBin)

G_END_DECLS
