/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/mills/engine/tables/mills-prober.h"

G_BEGIN_DECLS

/* The small tables are those up to this many men a side. */
#define MILLS_SMALL_TABLE_SIDE 4
/* A search from more men than these in all seldom gets as far as the endgame tables. */
#define MILLS_NEAR_ENDGAME_MEN 12

typedef enum
{
  MILLS_USE_NO_TABLES,
  MILLS_USE_SMALL_TABLES, /* built if need be, so the search is the same whatever is in the cache */
  MILLS_USE_READY_TABLES, /* those, and all others that are there */
  MILLS_USE_ALL_TABLES,   /* and those of the position's own endgame, if there is time to build */
} MillsTableUse;

/* The tables that a search reads at every node, by the men of the side to move and of the other.
 * They count to the end. */
typedef struct
{
  MillsTableFile *files[MILLS_MAX_MEN + 1][MILLS_MAX_MEN + 1];
} MillsEndgames;

/* Gets the tables for a search from @node, and does without those that it cannot get. */
void mills_endgames_init (MillsEndgames *self,
                          MillsTablebase *tablebase,
                          const MillsNode *node,
                          MillsTableUse use,
                          TsrBudget *budget);
void mills_endgames_clear (MillsEndgames *self);

static inline gboolean
mills_endgames_probe (const MillsEndgames *self, const MillsNode *node, MillsEntry *entry)
{
  MillsTableFile *file = self->files[node->own_total][node->other_total];

  return file != NULL && node->own_hand == 0 && node->other_hand == 0 &&
         !mills_node_has_bars (node) &&
         mills_table_file_probe (file, node->own, node->other, entry);
}

G_END_DECLS
