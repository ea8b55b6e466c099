/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-search.h"
#include "puzzles/mills/engine/tables/mills-prober.h"

G_BEGIN_DECLS

/* The positions that have stood twice in the game, and so are draws if they come again. */
typedef struct
{
  MillsPair men[2][MILLS_QUIET_PLY_LIMIT]; /* with the root's side to move, and with the other */
  guint n_positions[2];
  /* By metric, the fewest plies that the tables give for a win or loss among them. A win that is
   * no further away passes through none. */
  guint nearest[2];
} MillsRepeats;

/* How often @position has stood in the game of @query. */
guint mills_query_count_occurrences (const MillsQuery *query, const MillsPosition *position);
/* With no @tablebase, each counts as being in the way of every win. */
void mills_repeats_init (MillsRepeats *self, const MillsQuery *query, MillsTablebase *tablebase);

G_END_DECLS
