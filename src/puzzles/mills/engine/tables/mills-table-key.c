/* SPDX-License-Identifier: MIT */

#include "mills-table-key.h"

MillsTableKey
mills_table_key_for_node (const MillsNode *node, MillsMetric metric)
{
  return (MillsTableKey){ node->own_total - node->own_hand, node->other_total - node->other_hand,
                          node->own_hand, node->other_hand, metric };
}

MillsTableKey
mills_table_key_after (MillsTableKey self, gboolean removes)
{
  const gboolean places = self.own_hand > 0;

  return (MillsTableKey){ self.other - removes, self.own + places, self.other_hand,
                          self.own_hand - places, self.metric };
}

static gboolean
is_in_play (guint n_men)
{
  return n_men >= MILLS_MIN_MEN && n_men <= MILLS_MAX_MEN;
}

gboolean
mills_table_key_is_valid (MillsTableKey self)
{
  if (!is_in_play (self.own + self.own_hand) || !is_in_play (self.other + self.other_hand))
    return FALSE;
  if (self.metric == MILLS_TO_END)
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
  return mills_choose (MILLS_N_POINTS - self.own, self.other);
}

gsize
mills_table_key_count_entries (MillsTableKey self)
{
  return mills_shapes_count (self.own) * get_row_size (self);
}

MillsLayout
mills_table_key_get_layout (MillsTableKey self)
{
  return (MillsLayout){ mills_shapes_get (self.own), get_row_size (self) };
}

char *
mills_table_key_dup_name (MillsTableKey self)
{
  if (self.own_hand > 0)
    return g_strdup_printf ("mills-%uv%u-hand%u+%u.table2", self.own, self.other, self.own_hand,
                            self.other_hand);
  return g_strdup_printf ("mills-%uv%u%s.table2", self.own, self.other,
                          self.metric == MILLS_TO_END ? "-end" : "");
}
