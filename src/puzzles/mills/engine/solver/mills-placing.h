/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table.h"
#include "puzzles/mills/engine/tables/mills-tablebase.h"

G_BEGIN_DECLS

/* Fills in @table, whose mover has a man in hand. The other two are the tables that a placing leads
 * to without and with a removal, from mills_table_load_exits(); the second is NULL if a removal
 * ends the game, or there is no man to take. Returns FALSE if @job stopped. */
gboolean mills_placing_solve (MillsTable *table,
                              const MillsTable *after_placing,
                              const MillsTable *after_removal,
                              const MillsTableJob *job);

/* The same for other rules than the standard ones. FALSE too if a table could not be read. */
gboolean mills_placing_solve_plainly (MillsTable *table,
                                      MillsTablebase *tablebase,
                                      const MillsTableJob *job);

G_END_DECLS
