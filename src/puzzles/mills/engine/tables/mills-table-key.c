/* SPDX-License-Identifier: MIT */

#include "mills-table-key.h"

gboolean
mills_rules_can_be_solved (MillsRules rules)
{
  return mills_rules_are_standard (rules) || rules.preset == MILLS_SIX;
}

MillsTableKey
mills_table_key_for_node (const MillsNode *node, MillsMetric metric)
{
  return (MillsTableKey){ node->own_total - node->own_hand,
                          node->other_total - node->other_hand,
                          node->own_hand,
                          node->other_hand,
                          metric,
                          node->rules };
}

MillsTableKey
mills_table_key_after (MillsTableKey self, gboolean removes)
{
  const gboolean places = self.own_hand > 0;

  return (MillsTableKey){ self.other - removes,   self.own + places, self.other_hand,
                          self.own_hand - places, self.metric,       self.rules };
}

static gboolean
is_in_play (MillsRules rules, guint n_men)
{
  return n_men >= MILLS_MIN_MEN && n_men <= mills_rules_count_men (rules);
}

gboolean
mills_table_key_is_valid (MillsTableKey self)
{
  if (!is_in_play (self.rules, self.own + self.own_hand) ||
      !is_in_play (self.rules, self.other + self.other_hand))
    return FALSE;
  if (self.metric == MILLS_TO_END || !mills_rules_can_be_solved (self.rules))
    return mills_table_key_is_endgame (self);
  return self.own_hand == self.other_hand || self.own_hand == self.other_hand + 1;
}

gboolean
mills_table_key_is_endgame (MillsTableKey self)
{
  return self.own_hand + self.other_hand == 0 && self.own + self.other <= MILLS_ENDGAME_MEN;
}

static gsize
get_row_size (MillsTableKey self)
{
  return mills_choose (mills_rules_get_board (self.rules)->n_points - self.own, self.other);
}

gsize
mills_table_key_count_entries (MillsTableKey self)
{
  return mills_shapes_count (mills_rules_get_board (self.rules), self.own) * get_row_size (self);
}

MillsLayout
mills_table_key_get_layout (MillsTableKey self)
{
  return (MillsLayout){ mills_shapes_get (mills_rules_get_board (self.rules), self.own),
                        get_row_size (self) };
}

char *
mills_table_key_dup_name (MillsTableKey self)
{
  GString *name = g_string_new ("mills-");

  if (!mills_rules_are_standard (self.rules))
    {
      g_autofree char *rules = mills_rules_dup_name (self.rules);

      g_string_append_printf (name, "%s-", rules);
    }
  g_string_append_printf (name, "%uv%u", self.own, self.other);
  if (self.own_hand > 0)
    g_string_append_printf (name, "-hand%u+%u", self.own_hand, self.other_hand);
  g_string_append (name, self.metric == MILLS_TO_END ? "-end.table2" : ".table2");
  return g_string_free (name, FALSE);
}
