/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Says in its "text" what is wrong, and is hidden while that is empty. It also marks the "field"
 * that the problem is in, if it has one. */
#define TSR_TYPE_PROBLEM (tsr_problem_get_type ())
G_DECLARE_FINAL_TYPE (TsrProblem, tsr_problem, TSR, PROBLEM, AdwBin)

/* Whether one that is showing within @widget does. */
gboolean tsr_problem_marks_a_field (GtkWidget *widget);

G_END_DECLS
