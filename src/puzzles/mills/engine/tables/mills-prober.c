/* SPDX-License-Identifier: MIT */

#include "mills-prober.h"

static MillsTableFile *
find_file (MillsProber *self, MillsTableKey key)
{
  MillsTableFile **slot = &self->files[self->n_opened % MILLS_PROBER_FILES];
  MillsTableFile *file;

  for (guint i = 0; i < MIN (self->n_opened, MILLS_PROBER_FILES); i++)
    if (memcmp (&self->files[i]->key, &key, sizeof key) == 0)
      return self->files[i];

  if (!mills_table_key_is_valid (key) ||
      (file = mills_tablebase_open (self->tablebase, key)) == NULL)
    return NULL;

  g_clear_pointer (slot, mills_table_file_unref);
  self->n_opened++;
  return *slot = file;
}

/* The tables know no bars. One lasts for a single move, unless that removes a man, so this ends. */
static G_GNUC_NO_INLINE gboolean
look_past_bars (MillsProber *self, const MillsPosition *position, MillsEntry *best)
{
  MillsMove moves[MILLS_MAX_MOVES];
  const guint n_moves = mills_position_list_moves (position, moves);
  MillsEntry entry;

  *best = MILLS_ENTRY_LOSS (0);
  for (guint i = 0; i < n_moves; i++)
    {
      if (!mills_prober_get_move (self, position, moves[i], &entry))
        return FALSE;
      *best = MAX (*best, entry);
    }
  return TRUE;
}

gboolean
mills_prober_get (MillsProber *self, const MillsPosition *position, MillsEntry *entry)
{
  const MillsNode node = mills_node_from_position (position);
  MillsTableFile *file;

  if (mills_node_is_lost (&node))
    {
      *entry = MILLS_ENTRY_LOSS (0);
      return TRUE;
    }

  file = find_file (self, mills_table_key_for_node (&node, self->metric));
  return file != NULL && (mills_position_has_bars (position)
                              ? look_past_bars (self, position, entry)
                              : mills_table_file_probe (file, node.own, node.other, entry));
}

gboolean
mills_prober_get_move (MillsProber *self,
                       const MillsPosition *position,
                       MillsMove move,
                       MillsEntry *entry)
{
  const MillsPosition next = mills_position_play (position, move);
  MillsEntry reply;

  if (!mills_prober_get (self, &next, &reply))
    return FALSE;

  *entry = next.quiet_plies > 0 ? mills_entry_before_step (self->metric, reply)
                                : mills_entry_before_progress (self->metric, reply);
  return TRUE;
}

void
mills_prober_clear (MillsProber *self)
{
  for (guint i = 0; i < MILLS_PROBER_FILES; i++)
    g_clear_pointer (&self->files[i], mills_table_file_unref);
  self->n_opened = 0;
}

gboolean
mills_tablebase_probe (MillsTablebase *tablebase,
                       const MillsNode *node,
                       MillsMetric metric,
                       MillsEntry *entry)
{
  const MillsPosition position = mills_node_to_position (node);
  g_auto (MillsProber) prober = { tablebase, metric };

  return mills_prober_get (&prober, &position, entry);
}
