/* SPDX-License-Identifier: MIT */

#include "tsr-meter.h"

#include <unistd.h>

#include "core/tsr-i18n.h"

#define ERASE_LINE "\r\033[K"
#define INTERVAL (G_USEC_PER_SEC / 2)

struct _TsrMeter
{
  TsrBudget *budget;
  GAsyncQueue *quit;
  GThread *thread;
};

static gpointer
show_progress (gpointer data)
{
  TsrMeter *self = data;
  gboolean is_shown = FALSE;

  while (g_async_queue_timeout_pop (self->quit, INTERVAL) == NULL)
    {
      double fraction;
      g_autofree char *text = tsr_budget_dup_progress (self->budget, &fraction);

      g_printerr (ERASE_LINE "%s", text != NULL ? text : _ ("Working…"));
      if (fraction >= 0)
        g_printerr (" %.0f%%", 100 * fraction);
      is_shown = TRUE;
    }
  if (is_shown)
    g_printerr (ERASE_LINE);
  return NULL;
}

TsrMeter *
tsr_meter_new (TsrBudget *budget)
{
  TsrMeter *self;

  if (!isatty (STDERR_FILENO))
    return NULL;
  self = g_new (TsrMeter, 1);
  self->budget = budget;
  self->quit = g_async_queue_new ();
  self->thread = g_thread_new ("tsr-meter", show_progress, self);
  return self;
}

void
tsr_meter_free (TsrMeter *self)
{
  g_async_queue_push (self->quit, self);
  g_thread_join (self->thread);
  g_async_queue_unref (self->quit);
  g_free (self);
}

void
tsr_meter_say (const char *text)
{
  g_printerr ("%s%s\n", isatty (STDERR_FILENO) ? ERASE_LINE : "", text);
}
