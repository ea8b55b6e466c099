/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Registers the widgets that any template may name. */
void tsr_widgets_init (void);

/* If a spin button in @widget's window has the focus, enters the number that was typed into it. */
void tsr_widgets_commit_focus (GtkWidget *widget);

G_END_DECLS
