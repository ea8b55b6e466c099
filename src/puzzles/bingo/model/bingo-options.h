/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-state.h"

G_BEGIN_DECLS

#define BINGO_RULE_OPTIONS "kind", "pattern", "rotations"
#define BINGO_WORD_OPTIONS "words", "size", "free-centre"
#define BINGO_PLAN_OPTIONS "win-on", "winner", "generator"

gboolean
bingo_state_apply_kind_option (BingoState *self, const TsrOptions *options, GError **error);
/* Applies --pattern and --rotations. */
gboolean
bingo_state_apply_pattern_options (BingoState *self, const TsrOptions *options, GError **error);
/* What a job works on: its state, or else the defaults, with the format and pattern of its options.
 */
BingoState *bingo_state_for_job (const TsrJob *job, GError **error);

/* Whether its input is a set of cards, and so has a seed of its own. */
gboolean bingo_job_has_set (const TsrJob *job);
/* Replaces the request by that of the job's options, if the one named @size_option is there to give
 * the number of cards. A NULL @size_option stands for the largest set. A set that the state has
 * stays, unless the options ask for other cards. */
gboolean bingo_state_read_request (BingoState *self,
                                   const TsrJob *job,
                                   const char *size_option,
                                   GError **error);
TsrInputNeed bingo_request_need_input (const TsrOptions *options);

G_END_DECLS
