/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-panel.h"

G_BEGIN_DECLS

/* The panel that belongs to @puzzle. */
TsrPanel *tsr_panels_create (const TsrPuzzle *puzzle);

G_END_DECLS
