/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What a long job may use, and where it reports progress. Set the limits before the job starts;
 * every other call is safe from any thread. */
typedef struct _TsrBudget TsrBudget;

typedef enum
{
  TSR_STOP_NONE,
  TSR_STOP_CANCELLED,
  TSR_STOP_TIMEOUT,
  TSR_STOP_WORK,
  TSR_STOP_MEMORY,
} TsrStop;

#define TSR_MIB ((gsize) 1 << 20)

/* No deadline, no work limit, and of what the process may use all cores and half the memory, up to
 * 8 GiB. */
TsrBudget *tsr_budget_new (GCancellable *cancellable);
/* A child stops with @parent and charges it for work and memory, but can also stop alone. It
 * passes progress on, and gives back what it still has reserved when it is freed. */
TsrBudget *tsr_budget_new_child (TsrBudget *parent);
void tsr_budget_free (TsrBudget *self);

void tsr_budget_set_timeout (TsrBudget *self, double seconds);
void tsr_budget_set_work_limit (TsrBudget *self, guint64 units);
void tsr_budget_set_memory_limit (TsrBudget *self, gsize bytes);
void tsr_budget_set_threads (TsrBudget *self, guint n_threads);

guint tsr_budget_get_threads (const TsrBudget *self);
GCancellable *tsr_budget_get_cancellable (const TsrBudget *self);
/* G_MAXDOUBLE when there is no deadline. */
double tsr_budget_get_seconds_left (const TsrBudget *self);
gsize tsr_budget_get_memory_left (const TsrBudget *self);
guint64 tsr_budget_get_work (const TsrBudget *self);

/* Charges @units of work and returns whether to go on. It reads the clock, so call it every
 * few microseconds at most and every few milliseconds at least. */
gboolean tsr_budget_spend (TsrBudget *self, guint64 units);
void tsr_budget_stop (TsrBudget *self, TsrStop reason);
TsrStop tsr_budget_get_stop (const TsrBudget *self);
/* If the budget has stopped, sets TSR_ERROR_STOPPED with the reason and returns TRUE. */
gboolean tsr_budget_set_error_if_stopped (const TsrBudget *self, GError **error);

/* A refusal does not stop the budget: hand over to a leaner method, or call tsr_budget_stop(). */
gboolean tsr_budget_reserve (TsrBudget *self, gsize bytes);
void tsr_budget_release (TsrBudget *self, gsize bytes);

/* @fraction is from 0 to 1, or negative when unknown. @text is translated, or NULL to keep it. */
void tsr_budget_report (TsrBudget *self, double fraction, const char *text);
char *tsr_budget_dup_progress (TsrBudget *self, double *fraction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrBudget, tsr_budget_free)

G_END_DECLS
