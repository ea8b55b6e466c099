/* SPDX-License-Identifier: MIT */

#include "tsr-parallel.h"

typedef struct
{
  TsrWorkerFunc func;
  gpointer user_data;
  guint index;
  GThread *thread;
} Worker;

static gpointer
run_worker (gpointer data)
{
  const Worker *worker = data;

  worker->func (worker->index, worker->user_data);
  return NULL;
}

void
tsr_parallel_run (guint n_workers, TsrWorkerFunc func, gpointer user_data)
{
  g_autofree Worker *workers = g_new (Worker, n_workers);

  for (guint i = 1; i < n_workers; i++)
    {
      workers[i] = (Worker){ .func = func, .user_data = user_data, .index = i };
      workers[i].thread = g_thread_new ("tsr-worker", run_worker, &workers[i]);
    }
  if (n_workers > 0)
    func (0, user_data);
  for (guint i = 1; i < n_workers; i++)
    g_thread_join (workers[i].thread);
}
