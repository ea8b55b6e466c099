/* SPDX-License-Identifier: MIT */

#include "mills-repeats.h"

guint
mills_query_count_occurrences (const MillsQuery *query, const MillsPosition *position)
{
  guint count = mills_position_equal (position, &query->position);

  for (guint i = 0; i < query->n_earlier; i++)
    count += mills_position_equal (position, &query->earlier[i]);

  return count;
}

static gboolean
has_same_material (const MillsPosition *a, const MillsPosition *b)
{
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    if (a->hand[side] != b->hand[side] ||
        mills_set_count (a->men[side]) != mills_set_count (b->men[side]))
      return FALSE;

  return !a->must_remove;
}

static guint
get_plies (MillsTablebase *tablebase, const MillsNode *node, MillsMetric metric)
{
  MillsEntry entry;

  if (tablebase == NULL || !mills_tablebase_probe (tablebase, node, metric, &entry))
    return 0;
  if (entry == MILLS_ENTRY_DRAW)
    return G_MAXUINT;
  return metric == MILLS_TO_END ? mills_entry_get_plies (entry) : mills_entry_get_distance (entry);
}

void
mills_repeats_init (MillsRepeats *self, const MillsQuery *query, MillsTablebase *tablebase)
{
  *self = (MillsRepeats){ .nearest = { G_MAXUINT, G_MAXUINT } };
  for (guint back = 1; back <= MIN (query->n_earlier, MILLS_QUIET_PLY_LIMIT); back++)
    {
      const MillsPosition *position = &query->earlier[query->n_earlier - back];
      const MillsNode node = mills_node_from_position (position);
      const guint side = position->turn != query->position.turn;

      if (!has_same_material (position, &query->position) ||
          mills_query_count_occurrences (query, position) < 2)
        continue;

      self->men[side][self->n_positions[side]++] = mills_node_get_men (&node);
      for (guint metric = MILLS_TO_PROGRESS; metric <= MILLS_TO_END; metric++)
        self->nearest[metric] = MIN (self->nearest[metric], get_plies (tablebase, &node, metric));
    }
}
