/* SPDX-License-Identifier: MIT */

#include "tsr-budget.h"

#include <stdatomic.h>

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "tsr-limits.h"

#define NO_DEADLINE G_MAXINT64

struct _TsrBudget
{
  TsrBudget *parent;
  GCancellable *cancellable;
  gint64 deadline;
  guint64 work_limit;
  gsize memory_limit;
  guint n_threads;

  _Atomic TsrStop stop;
  _Atomic guint64 work;
  _Atomic gsize memory;

  GMutex progress_lock;
  double fraction;
  char *progress_text;
};

static gsize
get_default_memory_limit (void)
{
  return (gsize) MIN (MIN (tsr_limits_get ()->memory / 2, (guint64) 8192 * TSR_MIB), G_MAXSIZE / 2);
}

static TsrBudget *
budget_new (TsrBudget *parent, GCancellable *cancellable)
{
  TsrBudget *self = g_new0 (TsrBudget, 1);

  self->parent = parent;
  g_set_object (&self->cancellable, cancellable);
  self->deadline = NO_DEADLINE;
  self->work_limit = G_MAXUINT64;
  self->memory_limit = parent != NULL ? parent->memory_limit : get_default_memory_limit ();
  self->n_threads = parent != NULL ? parent->n_threads : tsr_limits_get ()->n_cores;
  self->fraction = -1;
  g_mutex_init (&self->progress_lock);
  return self;
}

TsrBudget *
tsr_budget_new (GCancellable *cancellable)
{
  return budget_new (NULL, cancellable);
}

TsrBudget *
tsr_budget_new_child (TsrBudget *parent)
{
  return budget_new (parent, parent->cancellable);
}

void
tsr_budget_free (TsrBudget *self)
{
  tsr_budget_release (self, self->memory);
  g_clear_object (&self->cancellable);
  g_mutex_clear (&self->progress_lock);
  g_free (self->progress_text);
  g_free (self);
}

void
tsr_budget_set_timeout (TsrBudget *self, double seconds)
{
  const double century = 3e9;

  self->deadline = g_get_monotonic_time () + (gint64) (MIN (seconds, century) * G_USEC_PER_SEC);
}

void
tsr_budget_set_work_limit (TsrBudget *self, guint64 units)
{
  self->work_limit = units;
}

void
tsr_budget_set_memory_limit (TsrBudget *self, gsize bytes)
{
  self->memory_limit = bytes;
}

void
tsr_budget_set_threads (TsrBudget *self, guint n_threads)
{
  self->n_threads = MAX (n_threads, 1);
}

guint
tsr_budget_get_threads (const TsrBudget *self)
{
  return self->n_threads;
}

GCancellable *
tsr_budget_get_cancellable (const TsrBudget *self)
{
  return self->cancellable;
}

double
tsr_budget_get_seconds_left (const TsrBudget *self)
{
  gint64 deadline = NO_DEADLINE;

  for (const TsrBudget *level = self; level != NULL; level = level->parent)
    deadline = MIN (deadline, level->deadline);
  if (deadline == NO_DEADLINE)
    return G_MAXDOUBLE;
  return MAX ((double) (deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC, 0);
}

gsize
tsr_budget_get_memory_left (const TsrBudget *self)
{
  gsize left = G_MAXSIZE;

  for (const TsrBudget *level = self; level != NULL; level = level->parent)
    {
      const gsize used = level->memory;

      left = MIN (left, level->memory_limit - MIN (used, level->memory_limit));
    }
  return left;
}

guint64
tsr_budget_get_work (const TsrBudget *self)
{
  return self->work;
}

gboolean
tsr_budget_spend (TsrBudget *self, guint64 units)
{
  for (TsrBudget *level = self; level != NULL; level = level->parent)
    if (atomic_fetch_add_explicit (&level->work, units, memory_order_relaxed) + units >
        level->work_limit)
      tsr_budget_stop (level, TSR_STOP_WORK);
  return tsr_budget_get_stop (self) == TSR_STOP_NONE;
}

void
tsr_budget_stop (TsrBudget *self, TsrStop reason)
{
  TsrStop running = TSR_STOP_NONE;

  atomic_compare_exchange_strong (&self->stop, &running, reason);
}

TsrStop
tsr_budget_get_stop (const TsrBudget *self)
{
  GCancellable *cancellable = self->cancellable;

  for (const TsrBudget *level = self; level != NULL; level = level->parent)
    {
      const TsrStop stop = level->stop;

      if (stop != TSR_STOP_NONE)
        return stop;
      if (level->deadline != NO_DEADLINE && g_get_monotonic_time () >= level->deadline)
        return TSR_STOP_TIMEOUT;
    }
  return g_cancellable_is_cancelled (cancellable) ? TSR_STOP_CANCELLED : TSR_STOP_NONE;
}

gboolean
tsr_budget_set_error_if_stopped (const TsrBudget *self, GError **error)
{
  const TsrStop stop = tsr_budget_get_stop (self);
  const char *message = _ ("Stopped.");

  if (stop == TSR_STOP_NONE)
    return FALSE;
  if (stop == TSR_STOP_TIMEOUT)
    message = _ ("Stopped: the time ran out before there was an answer.");
  else if (stop == TSR_STOP_WORK)
    message = _ ("Stopped: the search reached its limit before there was an answer.");
  else if (stop == TSR_STOP_MEMORY)
    message = _ ("Stopped: going on would pass the memory limit.");
  g_set_error_literal (error, TSR_ERROR, TSR_ERROR_STOPPED, message);
  return TRUE;
}

gboolean
tsr_budget_reserve (TsrBudget *self, gsize bytes)
{
  gsize used = self->memory;

  do
    {
      if (bytes > self->memory_limit || used > self->memory_limit - bytes)
        return FALSE;
    }
  while (!atomic_compare_exchange_weak (&self->memory, &used, used + bytes));

  if (self->parent == NULL || tsr_budget_reserve (self->parent, bytes))
    return TRUE;
  self->memory -= bytes;
  return FALSE;
}

void
tsr_budget_release (TsrBudget *self, gsize bytes)
{
  for (TsrBudget *level = self; level != NULL; level = level->parent)
    level->memory -= bytes;
}

static TsrBudget *
get_root (TsrBudget *self)
{
  while (self->parent != NULL)
    self = self->parent;
  return self;
}

void
tsr_budget_report (TsrBudget *self, double fraction, const char *text)
{
  TsrBudget *root = get_root (self);

  g_mutex_lock (&root->progress_lock);
  root->fraction = MIN (fraction, 1);
  if (text != NULL)
    {
      g_free (root->progress_text);
      root->progress_text = g_strdup (text);
    }
  g_mutex_unlock (&root->progress_lock);
}

char *
tsr_budget_dup_progress (TsrBudget *self, double *fraction)
{
  TsrBudget *root = get_root (self);
  char *text;

  g_mutex_lock (&root->progress_lock);
  *fraction = root->fraction;
  text = g_strdup (root->progress_text);
  g_mutex_unlock (&root->progress_lock);
  return text;
}
