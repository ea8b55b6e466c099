/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"
#include "puzzles/mills/engine/tables/mills-tables.h"
#include "puzzles/mills/model/mills-state.h"

G_BEGIN_DECLS

typedef struct
{
  TsrResult parent;
  guint n_mills[2];
  MillsSet mills[2][MILLS_N_LINES];
} MillsCountResult;

typedef struct
{
  TsrResult parent;
  MillsAnalysis analysis;
} MillsAnalysisResult;

typedef struct
{
  TsrResult parent;
  MillsMove move;
} MillsReplyResult;

typedef enum
{
  MILLS_SOUND,
  MILLS_MISTAKE, /* it is estimated to be much worse than the best */
  MILLS_BLUNDER, /* it is proved to have changed the result */
} MillsMark;

typedef struct
{
  MillsMark mark;
  MillsMove best;
  MillsValue best_value; /* both are for the side that moved */
  MillsValue played_value;
} MillsJudgement;

typedef struct
{
  TsrResult parent;
  MillsJudgement *judgements; /* one for each ply */
} MillsReviewResult;

/* How long the live analysis runs when it is given no timeout. */
#define MILLS_LIVE_SECONDS 60

extern const TsrOperation mills_count_operation;
/* These three give a MillsAnalysisResult. The last two value every move, and the last publishes
 * each depth. */
extern const TsrOperation mills_best_operation;
extern const TsrOperation mills_analyse_operation;
extern const TsrOperation mills_live_operation;
extern const TsrOperation mills_reply_operation;
extern const TsrOperation mills_review_operation;
extern const TsrOperation mills_perft_operation;
extern const TsrOperation mills_tables_operation;
extern const TsrOperation mills_sanmill_operation;
extern const TsrOperation mills_record_operation;

/* NULL unless @result, which can be NULL, is a MillsAnalysisResult. */
const MillsAnalysis *mills_result_get_analysis (const TsrResult *result);
/* The moves of the best line with their numbers, as in a record. */
char *mills_result_dup_line (const TsrResult *result);
/* The most men in all for which a search has endgame tables. */
guint mills_get_table_reach (void);
/* "", "?" or "??". */
const char *mills_mark_get_symbol (MillsMark mark);

/* For write(): opens a JSON object with the position in it, so that it reads back. */
JsonBuilder *mills_json_begin (const TsrResult *result);
void mills_json_add_value (JsonBuilder *builder, MillsValue value);
gboolean mills_json_finish (JsonBuilder *builder, TsrOutput *output);
/* "win 17", "draw", "loss 4" or an estimate in men such as "+0.35". */
char *mills_write_value (MillsValue value);

G_END_DECLS
