/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A button whose "text" wraps, so that a long translation does not widen the panel. */
#define TSR_TYPE_BUTTON (tsr_button_get_type ())
G_DECLARE_FINAL_TYPE (TsrButton, tsr_button, TSR, BUTTON, GtkButton)

G_END_DECLS
