/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Keeps its child, such as a keypad, from being mirrored in a right-to-left language. */
#define TSR_TYPE_LEFT_TO_RIGHT (tsr_left_to_right_get_type ())
G_DECLARE_FINAL_TYPE (TsrLeftToRight, tsr_left_to_right, TSR, LEFT_TO_RIGHT, AdwBin)

G_END_DECLS
