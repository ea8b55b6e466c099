/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays out two children: the second beside the first, or below it when the space is narrow. */
#define TSR_TYPE_SPLIT_LAYOUT (tsr_split_layout_get_type ())
G_DECLARE_FINAL_TYPE (TsrSplitLayout, tsr_split_layout, TSR, SPLIT_LAYOUT, GtkLayoutManager)

G_END_DECLS
