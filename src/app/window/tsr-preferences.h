/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TSR_TYPE_PREFERENCES (tsr_preferences_get_type ())
G_DECLARE_FINAL_TYPE (TsrPreferences, tsr_preferences, TSR, PREFERENCES, AdwPreferencesPage)

void tsr_preferences_show (GtkWidget *parent);

/* Before anything is translated. */
void tsr_preferences_apply_language (void);
/* Keeps the app light or dark as the setting says, from now on. */
void tsr_preferences_follow_style (void);

G_END_DECLS
