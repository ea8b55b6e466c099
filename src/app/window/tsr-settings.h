/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The app's settings, installed or not. The caller does not own them. */
GSettings *tsr_settings_get (void);
/* Remembers each property of @object for which there is a key @prefix-PROPERTY. */
void tsr_settings_bind_all (gpointer object, const char *prefix);

G_END_DECLS
