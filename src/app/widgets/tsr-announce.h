/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has a screen reader say the text of @label, if it is showing after a moment. What changes
 * together is said together, and of a run of changes only the last. */
void tsr_announce (GtkLabel *label);
/* The same whenever its text changes. */
void tsr_announce_changes (GtkLabel *label);

G_END_DECLS
