/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Linked buttons that pick one of a few modes. In a template, its "labels" property is a
 * GtkStringList; bind "selected". The buttons are named mode-0, mode-1… */
#define TSR_TYPE_MODE_SWITCHER (tsr_mode_switcher_get_type ())
G_DECLARE_FINAL_TYPE (TsrModeSwitcher, tsr_mode_switcher, TSR, MODE_SWITCHER, GtkBox)

G_END_DECLS
