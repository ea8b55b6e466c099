/* SPDX-License-Identifier: MIT */

#include "mills-table-job.h"

#include <stdatomic.h>

#include "core/jobs/tsr-parallel.h"

#define ENTRIES_PER_STEP 65536
#define MAX_THREADS 64

typedef struct
{
  const MillsTableJob *job;
  const MillsItemWork *work;
  gpointer user_data;
  guint n_items;
  guint items_per_step;
  atomic_uint next;
  atomic_bool ended_early;
} Run;

gboolean
mills_table_job_go_on (const MillsTableJob *self)
{
  if (tsr_budget_spend (self->budget, self->work_per_step))
    return TRUE;

  return self->outlasts_deadline && tsr_budget_get_stop (self->budget) == TSR_STOP_TIMEOUT &&
         !g_cancellable_is_cancelled (tsr_budget_get_cancellable (self->budget));
}

static double
get_overall_fraction (const MillsTableJob *self, double fraction)
{
  return self->first_fraction + fraction * (self->last_fraction - self->first_fraction);
}

void
mills_table_job_report (const MillsTableJob *self, double fraction, const char *text)
{
  tsr_budget_report (self->budget, get_overall_fraction (self, fraction), text);
}

MillsTableJob
mills_table_job_slice (const MillsTableJob *self, double first, double last)
{
  MillsTableJob slice = *self;

  slice.first_fraction = get_overall_fraction (self, first);
  slice.last_fraction = get_overall_fraction (self, last);
  return slice;
}

static void
run_on_thread (guint worker, gpointer user_data)
{
  Run *run = user_data;
  gpointer scratch =
      run->work->new_scratch != NULL ? run->work->new_scratch (run->user_data) : NULL;
  guint first;

  while (!run->ended_early &&
         (first = atomic_fetch_add (&run->next, run->items_per_step)) < run->n_items)
    {
      gboolean goes_on = mills_table_job_go_on (run->job);

      if (worker == 0)
        mills_table_job_report (run->job, (double) first / run->n_items, NULL);
      for (guint i = first; goes_on && i < MIN (first + run->items_per_step, run->n_items); i++)
        goes_on = run->work->visit (i, scratch, run->user_data);
      if (!goes_on)
        run->ended_early = TRUE;
    }

  if (scratch != NULL)
    run->work->free_scratch (scratch);
}

gboolean
mills_table_job_run (const MillsTableJob *self,
                     const MillsItemWork *work,
                     guint n_items,
                     gsize item_size,
                     gpointer user_data)
{
  Run run = { self, work, user_data, n_items, MAX (ENTRIES_PER_STEP / item_size, 1) };
  const guint n_steps = (n_items + run.items_per_step - 1) / run.items_per_step;

  tsr_parallel_run (MIN (tsr_budget_get_threads (self->budget), MIN (n_steps, MAX_THREADS)),
                    run_on_thread, &run);
  return !run.ended_early;
}
