/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-puzzle.h"

G_BEGIN_DECLS

/* In the order of the tabs; NULL-terminated. */
const TsrPuzzle *const *tsr_registry_list (void);
const TsrPuzzle *tsr_registry_find (const char *id);

G_END_DECLS
