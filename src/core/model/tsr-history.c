/* SPDX-License-Identifier: MIT */

#include "tsr-history.h"

struct _TsrHistory
{
  GPtrArray *states;
  guint position;
};

TsrHistory *
tsr_history_new (const TsrState *first)
{
  TsrHistory *self = g_new0 (TsrHistory, 1);

  self->states = g_ptr_array_new_with_free_func ((GDestroyNotify) tsr_state_unref);
  g_ptr_array_add (self->states, tsr_state_ref (first));
  return self;
}

TsrHistory *
tsr_history_copy (const TsrHistory *self)
{
  TsrHistory *copy = tsr_history_new (tsr_history_get (self, 0));

  for (guint i = 1; i < self->states->len; i++)
    tsr_history_append (copy, tsr_history_get (self, i));
  copy->position = self->position;
  return copy;
}

void
tsr_history_free (TsrHistory *self)
{
  g_ptr_array_unref (self->states);
  g_free (self);
}

guint
tsr_history_get_length (const TsrHistory *self)
{
  return self->states->len;
}

guint
tsr_history_get_position (const TsrHistory *self)
{
  return self->position;
}

const TsrState *
tsr_history_get (const TsrHistory *self, guint position)
{
  g_assert (position < self->states->len);

  return g_ptr_array_index (self->states, position);
}

const TsrState *
tsr_history_get_current (const TsrHistory *self)
{
  return tsr_history_get (self, self->position);
}

/* The last step can always be undone, however heavy it is. */
static void
forget_oldest (TsrHistory *self)
{
  gsize weight = 0;

  for (guint i = 0; i < self->states->len; i++)
    weight += tsr_history_get (self, i)->weight;
  while (self->states->len > 2 &&
         (self->states->len > TSR_HISTORY_MAX_STATES || weight > TSR_HISTORY_MAX_WEIGHT))
    {
      weight -= tsr_history_get (self, 0)->weight;
      g_ptr_array_remove_index (self->states, 0);
    }
}

void
tsr_history_append (TsrHistory *self, const TsrState *state)
{
  g_ptr_array_add (self->states, tsr_state_ref (state));
}

void
tsr_history_push (TsrHistory *self, const TsrState *state)
{
  g_autoptr (TsrState) kept = tsr_state_ref (state);

  g_ptr_array_set_size (self->states, (int) self->position + 1);
  tsr_history_append (self, kept);
  forget_oldest (self);
  self->position = self->states->len - 1;
}

void
tsr_history_replace_current (TsrHistory *self, const TsrState *state)
{
  g_autoptr (TsrState) old = g_ptr_array_index (self->states, self->position);

  g_assert (old->puzzle == state->puzzle);
  self->states->pdata[self->position] = tsr_state_ref (state);
}

void
tsr_history_seek (TsrHistory *self, guint position)
{
  self->position = MIN (position, self->states->len - 1);
}
