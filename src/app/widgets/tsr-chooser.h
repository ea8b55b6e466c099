/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each chooser starts in the folder where the last one with the same settings @folder_key ended. */

/* @file is NULL if the user cancels. Not called if @parent has gone. */
typedef void (*TsrChosenFunc) (GtkWindow *parent, GFile *file);

void tsr_chooser_open (GtkWindow *parent, const char *folder_key, TsrChosenFunc on_chosen);
void tsr_chooser_open_folder (GtkWindow *parent, const char *folder_key, TsrChosenFunc on_chosen);
/* Suggests @name, which has an ending. A name that is typed gets that ending too, unless it has
 * one of its own and @keeps_any_ending is set. */
void tsr_chooser_save (GtkWindow *parent,
                       const char *folder_key,
                       const char *name,
                       gboolean keeps_any_ending,
                       TsrChosenFunc on_chosen);

G_END_DECLS
