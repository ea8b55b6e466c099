/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-repeats.h"

G_BEGIN_DECLS

/* What the book and the tables say of whole moves, by the plain rules. */

/* The legal moves of a position, each with what it is worth to the mover. */
typedef struct
{
  guint n_moves;
  MillsMove moves[MILLS_MAX_MOVES];
  MillsEntry entries[MILLS_MAX_MOVES];
  MillsEntry best;
} MillsLookup;

/* FALSE unless every move is known. */
gboolean mills_lookup_init (MillsLookup *self,
                            MillsTablebase *tablebase,
                            const MillsPosition *position,
                            MillsMetric metric);

/* The value of @move in the game of @query, with the draws by rule. A win or a loss has no length,
 * and scores more or less as it makes progress sooner or later. FALSE if it is not known. */
gboolean mills_lookup_value (MillsTablebase *tablebase,
                             const MillsQuery *query,
                             const MillsRepeats *repeats,
                             MillsMove move,
                             MillsValue *value);

/* How many of the moves from @position give away its result; 0 if that is not known. */
guint mills_lookup_count_errors (MillsTablebase *tablebase, const MillsPosition *position);

/* Cuts the line of @analysis where it leaves best play, and carries a win or a loss on. */
void mills_lookup_mend_line (MillsTablebase *tablebase,
                             const MillsPosition *position,
                             MillsMetric metric,
                             MillsAnalysis *analysis);

G_END_DECLS
