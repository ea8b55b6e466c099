/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-hint.h"

G_BEGIN_DECLS

/* Verifies that the moves of @hint follow from the evidence that it shows, and nothing else. Of
 * @board, the marks on screen, it only asks whether the premises are there and the moves are new.
 * @solution, which can be NULL, is all that a search hint has to show.
 *
 * It shares no logic with the ladder: it works on cells where that works on regions, and lists
 * groups by another method. */
gboolean partition_hint_check (const PartitionHint *hint,
                               const PartitionGrid *grid,
                               const guint8 *board,
                               const guint32 *solution,
                               GError **error);

G_END_DECLS
