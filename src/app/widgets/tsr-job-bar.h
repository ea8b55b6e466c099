/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/jobs/tsr-runner.h"

G_BEGIN_DECLS

/* The progress of its "runner" with a Stop button, or its error. It is hidden at other times, and
 * for the first moments of a job, so that quick ones do not flash. */
#define TSR_TYPE_JOB_BAR (tsr_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (TsrJobBar, tsr_job_bar, TSR, JOB_BAR, AdwBin)

void tsr_job_bar_set_runner (TsrJobBar *self, TsrRunner *runner);

G_END_DECLS
