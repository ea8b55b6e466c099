/* SPDX-License-Identifier: MIT */

#include "mills-table-scope.h"

MillsTableScope
mills_table_scope_whole (MillsRules rules)
{
  const guint n_men = mills_rules_count_men (rules);
  const gboolean has_hands = mills_rules_can_be_solved (rules);

  return (MillsTableScope){ has_hands ? 2 * n_men : MILLS_ENDGAME_MEN, n_men, n_men, has_hands,
                            rules };
}

MillsTableScope
mills_table_scope_up_to (MillsRules rules, guint max_men)
{
  return (MillsTableScope){ max_men, MILLS_MAX_MEN, MILLS_MAX_MEN, FALSE, rules };
}

MillsTableScope
mills_table_scope_after (const MillsNode *node, guint max_men)
{
  return (MillsTableScope){ max_men, MAX (node->own_total, node->other_total),
                            MIN (node->own_total, node->other_total), FALSE, node->rules };
}

static void
add_if_within (GArray *keys, MillsTableScope scope, MillsTableKey key)
{
  const guint own = key.own + key.own_hand;
  const guint other = key.other + key.other_hand;

  if (mills_table_key_is_valid (key) && own + other <= scope.max_men &&
      MAX (own, other) <= scope.max_larger && MIN (own, other) <= scope.max_smaller)
    g_array_append_val (keys, key);
}

GArray *
mills_table_scope_list (MillsTableScope self)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (MillsTableKey));

  for (guint in_hand = 0; in_hand <= (self.has_hands ? 2 * MILLS_STANDARD_MEN : 0); in_hand++)
    for (guint on_board = 0; on_board <= 2 * MILLS_STANDARD_MEN; on_board++)
      for (guint metric = MILLS_TO_PROGRESS; metric <= MILLS_TO_END; metric++)
        for (guint own = 0; own <= on_board; own++)
          add_if_within (keys, self,
                         (MillsTableKey){ own, on_board - own, (in_hand + 1) / 2, in_hand / 2,
                                          metric, self.rules });

  return keys;
}
