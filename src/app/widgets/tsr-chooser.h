/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Not called if the user cancels, or if @parent has gone. */
typedef void (*TsrChosenFunc) (GtkWindow *parent, GFile *file);

void tsr_chooser_open (GtkWindow *parent, TsrChosenFunc on_chosen);
/* Suggests the name @stem.@extension. */
void tsr_chooser_save (GtkWindow *parent,
                       const char *stem,
                       const char *extension,
                       TsrChosenFunc on_chosen);

/* The name of @file as it can be shown. */
char *tsr_file_dup_name (GFile *file);

G_END_DECLS
