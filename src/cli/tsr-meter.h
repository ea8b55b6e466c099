/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* Shows a budget's progress on one line of standard error, until it is freed. */
typedef struct _TsrMeter TsrMeter;

/* NULL if standard error is no terminal. */
TsrMeter *tsr_meter_new (TsrBudget *budget);
void tsr_meter_free (TsrMeter *self);
/* Prints a line that stays, whether a meter is showing or not. */
void tsr_meter_say (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrMeter, tsr_meter_free)

G_END_DECLS
