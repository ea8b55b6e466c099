/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Keys are listed as the items of a menu, each with a label and an accel. */

void tsr_shortcuts_add_rows (AdwPreferencesGroup *group, GMenuModel *keys);
/* For tsr_dialog_present(): an AdwShortcutsDialog from libadwaita 1.8 on, and rows before. */
GtkWidget *tsr_shortcuts_create_dialog (GMenuModel *sections);

G_END_DECLS
