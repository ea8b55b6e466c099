/* SPDX-License-Identifier: MIT */

#include "tsr-runner.h"

#include "core/tsr-error.h"

#define POLL_INTERVAL_MS 50

/* What a worker thread and its runner share. */
typedef struct
{
  TsrRunner *runner; /* main thread only; NULL once the run is abandoned */
  GCancellable *cancellable;
  TsrBudget *budget;
  TsrRunnerFunc func;
  gpointer data;
  GDestroyNotify free_data;

  GMutex lock;
  GCond finished;
  TsrResult *result; /* not yet collected */
  GError *error;
  gboolean done;
} Run;

typedef struct
{
  Run *run;
  const TsrOperation *operation;
  TsrState *state;
  TsrOptions *options;
} OperationCall;

struct _TsrRunner
{
  GObject parent_instance;

  Run *run;
  guint poll_source;
  TsrResult *result;
  GError *error;
};

G_DEFINE_FINAL_TYPE (TsrRunner, tsr_runner, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FINISHED,
  PROGRESSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static int n_workers;

static void
run_clear (gpointer data)
{
  Run *run = data;

  if (run->free_data != NULL)
    run->free_data (run->data);
  tsr_budget_free (run->budget);
  g_object_unref (run->cancellable);
  g_clear_pointer (&run->result, tsr_result_unref);
  g_clear_error (&run->error);
  g_mutex_clear (&run->lock);
  g_cond_clear (&run->finished);
}

static void
run_unref (gpointer run)
{
  g_atomic_rc_box_release_full (run, run_clear);
}

static void
run_publish (const TsrResult *result, gpointer data)
{
  Run *run = data;

  g_mutex_lock (&run->lock);
  g_clear_pointer (&run->result, tsr_result_unref);
  run->result = tsr_result_ref (result);
  g_mutex_unlock (&run->lock);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  g_autoptr (TsrResult) result = run->func (run->data, run->budget, &error);

  if (result != NULL)
    run_publish (result, run);
  g_mutex_lock (&run->lock);
  run->error = error;
  run->done = TRUE;
  g_cond_signal (&run->finished);
  g_mutex_unlock (&run->lock);
  g_task_return_boolean (task, TRUE);
}

static void
abandon_run (TsrRunner *self)
{
  if (self->run == NULL)
    return;
  self->run->runner = NULL;
  g_cancellable_cancel (self->run->cancellable);
  g_clear_pointer (&self->run, run_unref);
  g_clear_handle_id (&self->poll_source, g_source_remove);
}

static void
reset (TsrRunner *self)
{
  abandon_run (self);
  g_clear_pointer (&self->result, tsr_result_unref);
  g_clear_error (&self->error);
}

/* Takes over what the worker has left so far. */
static void
collect (TsrRunner *self)
{
  g_autoptr (TsrRunner) alive = g_object_ref (self);
  g_autoptr (TsrResult) old_result = NULL;
  Run *run = self->run;
  TsrResult *result;
  gboolean done;

  g_mutex_lock (&run->lock);
  result = g_steal_pointer (&run->result);
  self->error = g_steal_pointer (&run->error);
  done = run->done;
  g_mutex_unlock (&run->lock);

  if (result != NULL)
    {
      old_result = self->result;
      self->result = result;
    }
  if (done)
    abandon_run (self);
  if (result == NULL && !done)
    return;

  g_signal_emit (alive, signals[CHANGED], 0);
  /* A handler may have started the next job, or cleared this one. */
  if (done && self->run == NULL && (result == NULL || self->result == result))
    g_signal_emit (alive, signals[FINISHED], 0);
  g_clear_pointer (&old_result, tsr_result_unref);
}

static void
on_task_done (GObject *source, GAsyncResult *task, gpointer data)
{
  const Run *run = g_task_get_task_data (G_TASK (task));

  g_atomic_int_add (&n_workers, -1);
  if (run->runner != NULL)
    collect (run->runner);
}

static gboolean
on_poll (gpointer data)
{
  TsrRunner *self = data;

  g_signal_emit (self, signals[PROGRESSED], 0);
  if (self->run != NULL)
    collect (self);
  return G_SOURCE_CONTINUE;
}

static Run *
run_new (TsrRunnerFunc func, gpointer data, GDestroyNotify free_data)
{
  Run *run = g_atomic_rc_box_new0 (Run);

  run->cancellable = g_cancellable_new ();
  run->budget = tsr_budget_new (run->cancellable);
  run->func = func;
  run->data = data;
  run->free_data = free_data;
  g_mutex_init (&run->lock);
  g_cond_init (&run->finished);
  return run;
}

static void
start_run (TsrRunner *self, Run *run)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_task_done, NULL);

  reset (self);
  run->runner = self;
  self->run = run;
  self->poll_source = g_timeout_add (POLL_INTERVAL_MS, on_poll, self);

  g_atomic_int_inc (&n_workers);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (run), run_unref);
  g_task_run_in_thread (task, run_in_thread);
  g_signal_emit (self, signals[CHANGED], 0);
}

static TsrResult *
call_operation (gpointer data, TsrBudget *budget, GError **error)
{
  const OperationCall *call = data;
  TsrJob job = {
    .operation = call->operation,
    .state = call->state,
    .options = call->options,
    .budget = budget,
    .publish = run_publish,
    .publish_data = call->run,
  };

  return tsr_options_limit_budget (call->options, budget, error) ? tsr_job_run (&job, error) : NULL;
}

static void
operation_call_free (gpointer data)
{
  OperationCall *call = data;

  g_clear_pointer (&call->state, tsr_state_unref);
  tsr_options_free (call->options);
  g_free (call);
}

void
tsr_runner_start (TsrRunner *self,
                  const TsrOperation *operation,
                  const TsrState *state,
                  const TsrOptions *options)
{
  OperationCall *call = g_new (OperationCall, 1);

  call->operation = operation;
  call->state = state != NULL ? tsr_state_ref (state) : NULL;
  call->options = tsr_options_copy (options);
  call->run = run_new (call_operation, call, operation_call_free);
  start_run (self, call->run);
}

void
tsr_runner_start_func (TsrRunner *self, TsrRunnerFunc func, gpointer data, GDestroyNotify free_data)
{
  start_run (self, run_new (func, data, free_data));
}

void
tsr_runner_await (TsrRunner *self, GTimeSpan patience)
{
  const gint64 deadline = g_get_monotonic_time () + patience;
  Run *run = self->run;

  if (run == NULL)
    return;
  g_mutex_lock (&run->lock);
  while (!run->done && g_cond_wait_until (&run->finished, &run->lock, deadline))
    ;
  g_mutex_unlock (&run->lock);
  collect (self);
}

void
tsr_runner_stop (TsrRunner *self)
{
  if (self->run == NULL)
    return;
  g_cancellable_cancel (self->run->cancellable);
  tsr_budget_set_error_if_stopped (self->run->budget, &self->error);
  abandon_run (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
tsr_runner_clear (TsrRunner *self)
{
  if (self->run == NULL && self->result == NULL && self->error == NULL)
    return;
  reset (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
tsr_runner_is_running (TsrRunner *self)
{
  return self->run != NULL;
}

const TsrResult *
tsr_runner_get_result (TsrRunner *self)
{
  return self->result;
}

const GError *
tsr_runner_get_error (TsrRunner *self)
{
  return self->error;
}

char *
tsr_runner_dup_progress (TsrRunner *self, double *fraction)
{
  *fraction = -1;
  return self->run != NULL ? tsr_budget_dup_progress (self->run->budget, fraction) : NULL;
}

guint
tsr_runner_count_workers (void)
{
  return (guint) g_atomic_int_get (&n_workers);
}

static void
tsr_runner_dispose (GObject *object)
{
  reset (TSR_RUNNER (object));

  G_OBJECT_CLASS (tsr_runner_parent_class)->dispose (object);
}

static void
tsr_runner_class_init (TsrRunnerClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "finished", "progressed" };

  G_OBJECT_CLASS (klass)->dispose = tsr_runner_dispose;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TSR_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
tsr_runner_init (TsrRunner *self)
{
}

TsrRunner *
tsr_runner_new (void)
{
  return g_object_new (TSR_TYPE_RUNNER, NULL);
}
