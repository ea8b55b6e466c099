/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-root.h"

G_BEGIN_DECLS

/* Brings together what the tables know of the root's moves and what the search finds. The tables
 * give the results; the search adds their lengths, and chooses among equal moves. */

/* If @tablebase knows every move, notes their values. Unless all moves are to be valued, it drops
 * those that give the result away. */
void mills_answer_consult (MillsRoot *root,
                           MillsTablebase *tablebase,
                           const MillsQuery *query,
                           const MillsRepeats *repeats);
/* Of moves of equal value, leaves those after which the opponent has the most ways to go wrong. */
void
mills_answer_set_traps (MillsRoot *root, MillsTablebase *tablebase, const MillsPosition *position);

/* Whether a deeper search could tell nothing more. */
gboolean mills_answer_is_settled (const MillsRoot *root);
/* Fills in all of @analysis but its nodes. @tablebase can be NULL. */
void mills_answer_write (const MillsRoot *root,
                         MillsTablebase *tablebase,
                         const MillsPosition *position,
                         MillsAnalysis *analysis);

G_END_DECLS
