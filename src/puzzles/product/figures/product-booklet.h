/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-booklet.h"

G_BEGIN_DECLS

/* A ProductRange as a worksheet with its key and any worked solutions, or as a table. */
void product_booklet_fill (const TsrResult *result, TsrBooklet *booklet);

G_END_DECLS
