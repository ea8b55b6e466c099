/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* The controls of one "model", shown while that is active. They are built when first needed from
 * the template of its name, whose object "content" can bind to "model" and to each part by name,
 * and can connect an entry to tsr_model_commit().
 * A panel must fit in 330 px. */
#define TSR_TYPE_PANEL (tsr_panel_get_type ())
G_DECLARE_FINAL_TYPE (TsrPanel, tsr_panel, TSR, PANEL, AdwBin)

G_END_DECLS
