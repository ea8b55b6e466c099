/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"
#include "puzzles/mills/engine/tables/mills-table-key.h"
#include "puzzles/mills/model/mills-state.h"

G_BEGIN_DECLS

typedef struct
{
  TsrResult parent;
  guint n_mills[2];
  MillsSet mills[2][MILLS_MAX_LINES];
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

typedef struct
{
  TsrResult parent;
  MillsState *reviewed; /* the state, with a judgement on each whole ply of its line */
} MillsReviewResult;

typedef struct
{
  TsrResult parent;
  GArray *exercises; /* of MillsExercise */
} MillsExercisesResult;

/* The headline says whether the move was right, and the explanation why not. */
typedef struct
{
  TsrResult parent;
  gboolean is_right;
  gboolean has_reply; /* the exercise goes on */
  MillsMove reply;
} MillsAttemptResult;

/* What is exact right now. */
typedef struct
{
  guint n_plies; /* every position after up to so many from the start */
  guint n_men;   /* every endgame of up to so many; 0 for none */
  gboolean is_whole;
} MillsReach;

/* How long the live analysis runs when it is given no timeout. */
#define MILLS_LIVE_SECONDS 60

extern const TsrOperation mills_count_operation;
/* These three give a MillsAnalysisResult. The last two value every move, and the last publishes
 * each depth. */
extern const TsrOperation mills_best_operation;
extern const TsrOperation mills_analyse_operation;
extern const TsrOperation mills_live_operation;
extern const TsrOperation mills_reply_operation;
/* It judges only the plies that have no judgement, unless it is given a "depth" or "afresh". */
extern const TsrOperation mills_review_operation;
/* These two give a MillsExercisesResult: new exercises, and those of the state. */
extern const TsrOperation mills_generate_operation;
extern const TsrOperation mills_worksheet_operation;
/* Judges the last move of a state whose game starts from the exercise that it has in hand. */
extern const TsrOperation mills_attempt_operation;
extern const TsrOperation mills_perft_operation;
extern const TsrOperation mills_tables_operation;
extern const TsrOperation mills_verify_operation;
extern const TsrOperation mills_sanmill_operation;
extern const TsrOperation mills_record_operation;

/* NULL unless @result, which can be NULL, is a MillsAnalysisResult. */
const MillsAnalysis *mills_result_get_analysis (const TsrResult *result);
/* Whether the position and each valued move have a result. @analysis can be NULL. */
gboolean mills_analysis_is_exact (const MillsAnalysis *analysis);
/* The moves of the best line with their numbers, as in a record. */
char *mills_result_dup_line (const TsrResult *result);

/* Compares the move after @ply plies with the best one, @depth plies deep, or with 0 as a review
 * does. FALSE if it still waits for a removal, or @budget has ended. */
gboolean mills_judge_move (
    const MillsGame *game, guint ply, guint depth, TsrBudget *budget, MillsJudgement *judgement);
/* "2 turning points", for the line of @state. */
char *mills_describe_turning_points (const MillsState *state);
/* An exercise for the mistake at @node, in the line of @state. */
MillsExercise mills_exercise_from_mistake (const MillsState *state, const GNode *node);

/* Quick: these look only at the names of files. */
MillsReach mills_get_reach (MillsRules rules);
/* The time, memory and disk that are left to spend on the whole game, a line each. */
char *mills_describe_solving_cost (MillsRules rules);
/* Whether a search from @position wants endgame tables that it would not build by itself. */
gboolean mills_position_nears_endgames (const MillsPosition *position);
/* A message if a table has proved damaged since the last call, or NULL. */
char *mills_take_table_damage (void);

/* For run(): passes that message on, unless the caller asks for it itself. */
void mills_job_tell_damage (const TsrJob *job);

/* For an operation that has no use for any other option of the puzzle. */
extern const char *const mills_common_options[];
/* The need_input() of one that reads nothing. */
TsrInputNeed mills_need_no_input (const TsrOptions *options);

/* For write(): opens a JSON object with the position in it, so that it reads back. */
JsonBuilder *mills_json_begin (const TsrResult *result);
/* @value is that of @position, or of a move from it. */
void mills_json_add_value (JsonBuilder *builder, MillsValue value, const MillsPosition *position);
void
mills_json_add_line (JsonBuilder *builder, const char *name, const MillsMove *moves, guint n_moves);
gboolean mills_json_finish (JsonBuilder *builder, TsrOutput *output);
/* "win 17", "win", "draw", "loss 4" or an estimate such as "+0.35". */
char *mills_write_value (MillsValue value, const MillsPosition *position);

G_END_DECLS
