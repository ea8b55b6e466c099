/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/engine/mills-search.h"

G_BEGIN_DECLS

/* Endgame tables, shared by all threads and kept in the user's cache folder. */
#define MILLS_TABLES_MIN_MEN 6
#define MILLS_TABLES_MAX_MEN 10

/* Makes every table of up to @n_men in all ready, loading the sound ones and building the rest.
 * After a G_IO_ERROR they are all ready too, but not all are in the cache. */
gboolean mills_tables_build (guint n_men, TsrBudget *budget, GError **error);
/* The most men up to which every table is in the cache, or 0. Quick: it looks only at names. */
guint mills_tables_get_cached_men (void);
/* FALSE if no table that is ready holds @position. Unlike a search, this ignores draws by rule. */
gboolean mills_tables_probe (const MillsPosition *position, MillsValue *value);

G_END_DECLS
