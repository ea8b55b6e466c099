/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Holds a spin button or a slider in a panel that scrolls. The wheel then scrolls the panel, and
 * never changes a value that happens to pass under the pointer. */
#define TSR_TYPE_WHEEL_GUARD (tsr_wheel_guard_get_type ())
G_DECLARE_FINAL_TYPE (TsrWheelGuard, tsr_wheel_guard, TSR, WHEEL_GUARD, AdwBin)

G_END_DECLS
