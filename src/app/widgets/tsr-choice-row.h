/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A combo row for a list of "choices" that can change. Unlike "selected", its "choice" stays as it
 * is meanwhile. */
#define TSR_TYPE_CHOICE_ROW (tsr_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (TsrChoiceRow, tsr_choice_row, TSR, CHOICE_ROW, AdwComboRow)

G_END_DECLS
