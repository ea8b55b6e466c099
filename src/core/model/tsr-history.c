/* SPDX-License-Identifier: MIT */

#include "tsr-history.h"

typedef struct
{
  TsrState *state;
  guint revision;
} Step;

struct _TsrHistory
{
  GArray *steps;
  guint position;
  guint last_revision;
};

static void
clear_step (gpointer step)
{
  tsr_state_unref (((Step *) step)->state);
}

static Step *
get_step (const TsrHistory *self, guint position)
{
  g_assert (position < self->steps->len);
  return &g_array_index (self->steps, Step, position);
}

TsrHistory *
tsr_history_new (const TsrState *first)
{
  TsrHistory *self = g_new0 (TsrHistory, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  tsr_history_append (self, first);
  return self;
}

TsrHistory *
tsr_history_copy (const TsrHistory *self)
{
  TsrHistory *copy = tsr_history_new (tsr_history_get (self, 0));

  for (guint i = 1; i < self->steps->len; i++)
    tsr_history_append (copy, tsr_history_get (self, i));
  copy->position = self->position;
  return copy;
}

void
tsr_history_free (TsrHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

guint
tsr_history_get_length (const TsrHistory *self)
{
  return self->steps->len;
}

guint
tsr_history_get_position (const TsrHistory *self)
{
  return self->position;
}

const TsrState *
tsr_history_get (const TsrHistory *self, guint position)
{
  return get_step (self, position)->state;
}

const TsrState *
tsr_history_get_current (const TsrHistory *self)
{
  return tsr_history_get (self, self->position);
}

guint
tsr_history_get_revision (const TsrHistory *self)
{
  return get_step (self, self->position)->revision;
}

gboolean
tsr_history_has_room (const TsrHistory *self, const TsrState *state)
{
  gsize weight = state->weight;

  for (guint i = 0; i < self->steps->len; i++)
    weight += tsr_history_get (self, i)->weight;
  return self->steps->len < TSR_HISTORY_MAX_STATES && weight <= TSR_HISTORY_MAX_WEIGHT;
}

void
tsr_history_append (TsrHistory *self, const TsrState *state)
{
  const Step step = { tsr_state_ref (state), ++self->last_revision };

  g_array_append_val (self->steps, step);
}

void
tsr_history_keep (TsrHistory *self, guint first, guint last)
{
  g_array_set_size (self->steps, last + 1);
  g_array_remove_range (self->steps, 0, first);
  self->position = CLAMP (self->position, first, last) - first;
}

void
tsr_history_push (TsrHistory *self, const TsrState *state)
{
  g_autoptr (TsrState) kept = tsr_state_ref (state);

  tsr_history_keep (self, 0, self->position);
  /* The last step can always be undone, however heavy it is. */
  while (self->steps->len > 1 && !tsr_history_has_room (self, kept))
    g_array_remove_index (self->steps, 0);
  tsr_history_append (self, kept);
  self->position = self->steps->len - 1;
}

void
tsr_history_replace_current (TsrHistory *self, const TsrState *state)
{
  g_autoptr (TsrState) old = get_step (self, self->position)->state;

  g_assert (old->puzzle == state->puzzle);
  get_step (self, self->position)->state = tsr_state_ref (state);
}

void
tsr_history_seek (TsrHistory *self, guint position)
{
  self->position = MIN (position, self->steps->len - 1);
}
