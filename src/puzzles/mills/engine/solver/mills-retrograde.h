/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table.h"
#include "puzzles/mills/engine/tables/mills-tablebase.h"

G_BEGIN_DECLS

/* Solves the two tables of one material with no men in hand, which have different sides to move.
 * With level material there is one. */
typedef struct _MillsRetrograde MillsRetrograde;

/* @second is NULL for level material. */
MillsRetrograde *
mills_retrograde_new (MillsTablebase *tablebase, MillsTable *first, MillsTable *second);
void mills_retrograde_free (MillsRetrograde *self);

/* To be called for each table before mills_retrograde_finish(). @after_removal is the table that a
 * removal leads to, from mills_table_load_exits(), or NULL if it ends the game. Only the standard
 * game needs it. Both return FALSE if @job stopped, or a table could not be read. */
gboolean mills_retrograde_start (MillsRetrograde *self,
                                 const MillsTable *table,
                                 const MillsTable *after_removal,
                                 const MillsTableJob *job);
gboolean mills_retrograde_finish (MillsRetrograde *self, const MillsTableJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsRetrograde, mills_retrograde_free)

G_END_DECLS
