/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row with a spin button for a whole "value" from "lower" to "upper", in steps of "step". Set
 * "width-chars" for more than four digits. */
#define TSR_TYPE_NUMBER_ROW (tsr_number_row_get_type ())
G_DECLARE_FINAL_TYPE (TsrNumberRow, tsr_number_row, TSR, NUMBER_ROW, AdwActionRow)

G_END_DECLS
