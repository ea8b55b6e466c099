/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-endgames.h"
#include "mills-search.h"

G_BEGIN_DECLS

/* How a search is held back to play at a level. */
typedef struct
{
  MillsTableUse tables;
  guint n_threads;
  guint64 node_limit; /* 0 for none */
  guint64 seed;       /* if not 0, decides between equally good moves */
  gboolean sets_traps;
} MillsHandicap;

void mills_search_with_settings (const MillsQuery *query,
                                 const MillsHandicap *settings,
                                 TsrBudget *budget,
                                 MillsAnalysis *analysis);

G_END_DECLS
