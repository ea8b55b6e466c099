/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The app's settings, installed or not. The caller does not own them. */
GSettings *tsr_settings_get (void);

G_END_DECLS
