/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Device pixels to one of the widget's: a fraction from GTK 4.12 on, and whole before. */
double tsr_widget_get_density (GtkWidget *widget);
/* Draws @texture from the widget's corner, with each of its pixels on one of the screen's. */
void tsr_widget_snapshot_pixels (GtkWidget *widget, GtkSnapshot *snapshot, GdkTexture *texture);

/* Has a screen reader say @text. */
void tsr_widget_announce (GtkWidget *widget, const char *text);

G_END_DECLS
