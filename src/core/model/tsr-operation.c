/* SPDX-License-Identifier: MIT */

#include "tsr-operation.h"

gpointer
tsr_result_new (const TsrJob *job, gsize size)
{
  TsrResult *self = g_atomic_rc_box_alloc0 (size);

  self->operation = job->operation;
  self->state = job->state != NULL ? tsr_state_ref (job->state) : NULL;
  return self;
}

TsrResult *
tsr_result_ref (const TsrResult *self)
{
  return g_atomic_rc_box_acquire ((TsrResult *) self);
}

static void
clear_result (gpointer data)
{
  TsrResult *self = data;

  if (self->original != NULL)
    tsr_result_unref (self->original);
  else if (self->operation->clear != NULL)
    self->operation->clear (self);
  g_clear_pointer (&self->state, tsr_state_unref);
  g_free (self->headline);
  g_free (self->explanation);
}

void
tsr_result_unref (TsrResult *self)
{
  g_atomic_rc_box_release_full (self, clear_result);
}

TsrResult *
tsr_result_reword (const TsrResult *self)
{
  TsrResult *copy;

  if (self->operation->describe == NULL)
    return tsr_result_ref (self);

  copy = g_atomic_rc_box_dup (g_atomic_rc_box_get_size ((TsrResult *) self), (TsrResult *) self);
  copy->original = tsr_result_ref (self);
  copy->headline = copy->explanation = NULL;
  if (copy->state != NULL)
    tsr_state_ref (copy->state);
  self->operation->describe (copy);
  return copy;
}

gboolean
tsr_result_is_refusal (const TsrResult *self)
{
  return self->operation->fills_request && self->verdict == TSR_VERDICT_IMPOSSIBLE;
}

static gboolean
check_result (const TsrResult *self, GError **error)
{
  return self->operation->check == NULL || self->operation->check (self, error);
}

TsrResult *
tsr_job_run (TsrJob *self, GError **error)
{
  g_autoptr (TsrResult) result = NULL;

  /* Short enough for a person to note down and type again. */
  self->seed = (guint64) g_random_int_range (0, 1000000000);
  if (!tsr_options_get_uint (self->options, "seed", 0, G_MAXUINT64, &self->seed, error))
    return NULL;

  result = self->operation->run (self, error);
  return result != NULL && check_result (result, error) ? g_steal_pointer (&result) : NULL;
}

void
tsr_job_publish (const TsrJob *self, const TsrResult *result)
{
  g_autoptr (GError) error = NULL;

  if (self->publish == NULL)
    return;
  if (check_result (result, &error))
    self->publish (result, self->publish_data);
  else
    g_warning ("%s", error->message);
}

void
tsr_job_notify (const TsrJob *self, const char *text)
{
  if (self->notify != NULL)
    self->notify (text);
}
