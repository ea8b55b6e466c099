/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/jobs/tsr-runner.h"

G_BEGIN_DECLS

/* A card with the headline and explanation of its "runner"'s result, over a TsrJobBar for it. It is
 * hidden while there is nothing to say. */
#define TSR_TYPE_ANSWER_VIEW (tsr_answer_view_get_type ())
G_DECLARE_FINAL_TYPE (TsrAnswerView, tsr_answer_view, TSR, ANSWER_VIEW, AdwBin)

G_END_DECLS
