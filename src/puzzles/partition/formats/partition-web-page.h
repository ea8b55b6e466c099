/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-collection.h"

G_BEGIN_DECLS

/* One HTML file in the user's language, on which the puzzles can be played. It loads nothing, and
 * holds no answers. */
void
partition_web_page_append (GString *text, const PartitionCollection *collection, const char *title);

G_END_DECLS
