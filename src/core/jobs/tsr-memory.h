/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* For a large block that is used all over, where with small pages nearly each access would miss the
 * TLB. Call it before the block is first written. */
void tsr_memory_prefer_huge_pages (gpointer block, gsize size);

G_END_DECLS
