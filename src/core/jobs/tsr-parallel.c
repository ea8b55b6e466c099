/* SPDX-License-Identifier: MIT */

#define _GNU_SOURCE

#include "tsr-parallel.h"

#include <pthread.h>
#include <sched.h>

typedef struct
{
  TsrWorkerFunc func;
  gpointer user_data;
  guint index;
  const cpu_set_t *allowed; /* NULL if the thread started with all of its cores */
  pthread_t thread;
} Worker;

static void *
run_worker (void *data)
{
  const Worker *worker = data;

  if (worker->allowed != NULL)
    sched_setaffinity (0, sizeof *worker->allowed, worker->allowed);
  worker->func (worker->index, worker->user_data);
  return NULL;
}

/* Linux tends to start a thread on its parent's core and to move it milliseconds later, by when
 * most searches are over. So it starts on any other core, which GThread cannot ask for. */
static gboolean
start_on_another_core (Worker *worker, const cpu_set_t *allowed)
{
  const int own_core = sched_getcpu ();
  cpu_set_t others = *allowed;
  pthread_attr_t attributes;
  gboolean started;

  if (own_core < 0 || CPU_COUNT (allowed) < 2)
    return FALSE;
  CPU_CLR (own_core, &others);
  worker->allowed = allowed;
  pthread_attr_init (&attributes);
  started = pthread_attr_setaffinity_np (&attributes, sizeof others, &others) == 0 &&
            pthread_create (&worker->thread, &attributes, run_worker, worker) == 0;
  pthread_attr_destroy (&attributes);
  return started;
}

void
tsr_parallel_run (guint n_workers, TsrWorkerFunc func, gpointer user_data)
{
  g_autofree Worker *workers = g_new (Worker, n_workers);
  cpu_set_t allowed;

  if (n_workers < 2 || sched_getaffinity (0, sizeof allowed, &allowed) != 0)
    CPU_ZERO (&allowed);
  for (guint i = 1; i < n_workers; i++)
    {
      workers[i] = (Worker){ .func = func, .user_data = user_data, .index = i };
      if (!start_on_another_core (&workers[i], &allowed) &&
          pthread_create (&workers[i].thread, NULL, run_worker, &workers[i]) != 0)
        g_error ("A thread could not be started");
    }
  if (n_workers > 0)
    func (0, user_data);
  for (guint i = 1; i < n_workers; i++)
    pthread_join (workers[i].thread, NULL);
}
