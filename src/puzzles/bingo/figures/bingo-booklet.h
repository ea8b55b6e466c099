/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-booklet.h"

G_BEGIN_DECLS

/* The cards of a BingoCards and then any call sheet and, if it has calls, the host's sheet. */
void bingo_booklet_fill (const TsrResult *result, TsrBooklet *booklet);

G_END_DECLS
