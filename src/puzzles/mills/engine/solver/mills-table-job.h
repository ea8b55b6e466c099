/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* The terms on which a table is built or read. */
typedef struct
{
  TsrBudget *budget;
  guint work_per_step;
  gboolean outlasts_deadline; /* the answer is worth more than being on time */
  double first_fraction;      /* the part of the whole progress that this job stands for */
  double last_fraction;
} MillsTableJob;

/* Work on many items, shared among threads. Each thread has a scratch of its own. */
typedef struct
{
  gpointer (*new_scratch) (gpointer user_data); /* optional */
  GDestroyNotify free_scratch;
  /* Returns FALSE to call off the rest. */
  gboolean (*visit) (guint item, gpointer scratch, gpointer user_data);
} MillsItemWork;

/* Call it between steps of about a millisecond. */
gboolean mills_table_job_go_on (const MillsTableJob *self);
void mills_table_job_report (const MillsTableJob *self, double fraction, const char *text);
/* The job for the stretch of this one's progress from @first to @last. */
MillsTableJob mills_table_job_slice (const MillsTableJob *self, double first, double last);

/* Visits each of @n_items, which stand for @item_size entries each. FALSE if it ended early. */
gboolean mills_table_job_run (const MillsTableJob *self,
                              const MillsItemWork *work,
                              guint n_items,
                              gsize item_size,
                              gpointer user_data);

G_END_DECLS
