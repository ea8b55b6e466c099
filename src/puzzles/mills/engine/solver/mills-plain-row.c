/* SPDX-License-Identifier: MIT */

#include "mills-plain-row.h"

MillsPlainRow *
mills_plain_row_new (MillsTablebase *tablebase, MillsTableKey key, gsize n_columns)
{
  const MillsPlainRow self = { mills_row_new (n_columns), key, { tablebase, key.metric } };

  return g_memdup2 (&self, sizeof self);
}

void
mills_plain_row_free (MillsPlainRow *self)
{
  mills_prober_clear (&self->prober);
  mills_row_free (self->row);
  g_free (self);
}

gboolean
mills_plain_row_weigh (
    MillsPlainRow *self, MillsSet own, MillsSet other, guint *n_quiet, MillsEntry *exit)
{
  const MillsPosition position = { .men = { own, other },
                                   .hand = { self->key.own_hand, self->key.other_hand },
                                   .rules = self->key.rules };
  MillsMove moves[MILLS_MAX_MOVES];
  const guint n_moves = mills_position_list_moves (&position, moves);
  MillsEntry entry;

  *n_quiet = 0;
  *exit = MILLS_ENTRY_LOSS (0);
  /* Nothing is better than the nearest win, and then the count does not matter. */
  for (guint i = 0; i < n_moves && *exit != MILLS_ENTRY_WIN (1); i++)
    if (moves[i].from != MILLS_NO_POINT && moves[i].removed == 0)
      (*n_quiet)++;
    else if (mills_prober_get_move (&self->prober, &position, moves[i], &entry))
      *exit = MAX (*exit, entry);
    else
      return FALSE;
  return TRUE;
}
