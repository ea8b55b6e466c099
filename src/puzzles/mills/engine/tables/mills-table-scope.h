/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table-key.h"

G_BEGIN_DECLS

/* A set of tables that holds every position which can follow from its own. Its limits count the men
 * on the board and in hand. */
typedef struct
{
  guint max_men;
  guint max_larger;  /* of the side that has more */
  guint max_smaller; /* of the other */
  gboolean has_hands;
  MillsRules rules;
} MillsTableScope;

/* All the tables that there are for @rules. */
MillsTableScope mills_table_scope_whole (MillsRules rules);
/* Those of them with no men in hand, and up to @max_men. */
MillsTableScope mills_table_scope_up_to (MillsRules rules, guint max_men);
/* The endgames that can follow from @node, up to @max_men. */
MillsTableScope mills_table_scope_after (const MillsNode *node, guint max_men);
/* Its MillsTableKeys, each after those that a placing or a removal leads to. */
GArray *mills_table_scope_list (MillsTableScope self);

G_END_DECLS
