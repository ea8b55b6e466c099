/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives one child all of the space, and asks for a width that does not depend on the height.
 * Otherwise GtkStack widens a child whose wrapped text has lines of unequal height, as Arabic has.
 */
#define TSR_TYPE_COLUMN_LAYOUT (tsr_column_layout_get_type ())
G_DECLARE_FINAL_TYPE (TsrColumnLayout, tsr_column_layout, TSR, COLUMN_LAYOUT, GtkLayoutManager)

G_END_DECLS
