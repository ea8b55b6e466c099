/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes up for two habits of GtkButton, in every button at or below @widget. Panels inside it
 * see to their own. */
void tsr_buttons_prepare (GtkWidget *widget);

G_END_DECLS
