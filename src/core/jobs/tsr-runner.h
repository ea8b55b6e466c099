/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"

G_BEGIN_DECLS

/* Runs one job at a time in a GTask. A job that was replaced or cleared is never heard from again.
 *
 * Signals: "changed" when the result, the error or "running" changes; "finished" after that, when
 * a job ends with a result or an error of its own; "progressed" regularly while it runs. */
#define TSR_TYPE_RUNNER (tsr_runner_get_type ())
G_DECLARE_FINAL_TYPE (TsrRunner, tsr_runner, TSR, RUNNER, GObject)

typedef TsrResult *(*TsrRunnerFunc) (gpointer data, TsrBudget *budget, GError **error);

TsrRunner *tsr_runner_new (void);

/* @options are copied; the option "timeout" gives a deadline in seconds. */
void tsr_runner_start (TsrRunner *self,
                       const TsrOperation *operation,
                       const TsrState *state,
                       const TsrOptions *options);
/* For work that is no puzzle operation, such as an export. NULL with no error is success. */
void tsr_runner_start_func (TsrRunner *self,
                            TsrRunnerFunc func,
                            gpointer data,
                            GDestroyNotify free_data);

/* Blocks for at most @patience, so that an instant answer is drawn in the frame of its edit. */
void tsr_runner_await (TsrRunner *self, GTimeSpan patience);

/* What the Stop button does: ends the job at once with TSR_ERROR_STOPPED, keeping the last
 * interim result. */
void tsr_runner_stop (TsrRunner *self);
/* Ends the job and forgets its result and error. */
void tsr_runner_clear (TsrRunner *self);

gboolean tsr_runner_is_running (TsrRunner *self);
/* The final result, or the last interim one, or NULL. */
const TsrResult *tsr_runner_get_result (TsrRunner *self);
const GError *tsr_runner_get_error (TsrRunner *self);
char *tsr_runner_dup_progress (TsrRunner *self, double *fraction);

/* The jobs of all runners that still hold a thread, stopped ones included. */
guint tsr_runner_count_workers (void);

G_END_DECLS
