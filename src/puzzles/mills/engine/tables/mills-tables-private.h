/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table.h"

G_BEGIN_DECLS

/* The small tables are those up to this many men a side. */
#define MILLS_SMALL_TABLE_SIDE 4

typedef enum
{
  MILLS_USE_NO_TABLES,
  MILLS_USE_SMALL_TABLES, /* built if need be, so the search is the same whatever is in the cache */
  MILLS_USE_ALL_TABLES,
} MillsTableUse;

/* Gives the tables for a search from @position. It builds small ones and loads larger ones as far
 * as the search may reach them, and does without those that it cannot get. */
void mills_tables_prepare (const MillsPosition *position,
                           MillsTableUse use,
                           TsrBudget *budget,
                           MillsTableSet *set);

/* Frees the tables in memory. No other thread may be using the engine. */
void mills_tables_unload (void);

G_END_DECLS
