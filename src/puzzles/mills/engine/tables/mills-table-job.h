/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* The terms on which a table is built, read or written. */
typedef struct
{
  TsrBudget *budget;
  guint work_per_step;
  gboolean outlasts_deadline; /* the answer is worth more than being on time */
  double first_fraction;      /* the part of the whole progress that this table stands for */
  double last_fraction;
} MillsTableJob;

/* Call it between steps of about a millisecond. */
static inline gboolean
mills_table_job_go_on (const MillsTableJob *self)
{
  if (tsr_budget_spend (self->budget, self->work_per_step))
    return TRUE;

  return self->outlasts_deadline && tsr_budget_get_stop (self->budget) == TSR_STOP_TIMEOUT &&
         !g_cancellable_is_cancelled (tsr_budget_get_cancellable (self->budget));
}

static inline void
mills_table_job_report (const MillsTableJob *self, double fraction, const char *text)
{
  tsr_budget_report (self->budget,
                     self->first_fraction + fraction * (self->last_fraction - self->first_fraction),
                     text);
}

G_END_DECLS
