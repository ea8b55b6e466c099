/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows plain @text in the toast overlay of @widget's window, in place of the last one. */
void tsr_toast_show (GtkWidget *widget, const char *text);

G_END_DECLS
