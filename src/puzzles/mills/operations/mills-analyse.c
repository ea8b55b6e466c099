/* SPDX-License-Identifier: MIT */

/* The operations that search one position. */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-operations.h"
#include "puzzles/mills/figures/mills-figure.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/model/mills-words.h"

#define DEFAULT_SECONDS 1.0
/* Once the result of every move is known, the live analysis looks no longer for their lengths. */
#define LIVE_LENGTH_NODES 10000000

typedef struct
{
  const TsrJob *job;
  TsrBudget *budget;
} Live;

const MillsAnalysis *
mills_result_get_analysis (const TsrResult *result)
{
  if (result == NULL ||
      (result->operation != &mills_best_operation &&
       result->operation != &mills_analyse_operation && result->operation != &mills_live_operation))
    return NULL;
  return &((const MillsAnalysisResult *) result)->analysis;
}

gboolean
mills_analysis_is_exact (const MillsAnalysis *analysis)
{
  gboolean is_exact = analysis != NULL && analysis->value.outcome != MILLS_UNKNOWN;

  for (guint i = 0; is_exact && i < analysis->n_moves; i++)
    is_exact = analysis->move_values[i].outcome != MILLS_UNKNOWN;
  return is_exact;
}

char *
mills_result_dup_line (const TsrResult *result)
{
  const MillsState *state = (const MillsState *) result->state;
  const MillsAnalysis *analysis = mills_result_get_analysis (result);

  return mills_write_line (mills_state_get_position (state),
                           mills_game_get_number (state->game, state->ply), analysis->line,
                           analysis->line_length);
}

static void
describe (TsrResult *result)
{
  const MillsAnalysis *analysis = &((const MillsAnalysisResult *) result)->analysis;
  const MillsState *state = (const MillsState *) result->state;
  const MillsPosition *position = mills_state_get_position (state);

  if (analysis->line_length == 0)
    {
      MillsEnding ending = mills_state_get_ending (state);

      result->headline = g_strdup (mills_words_winner (ending, position->turn));
      result->explanation = g_strdup (mills_words_end_reason (ending, position->turn));
    }
  else
    {
      result->headline = mills_words_verdict (analysis->value, position->turn);
      result->explanation = mills_words_reason (position, analysis);
    }
}

static TsrResult *
make_result (const TsrJob *job, const MillsAnalysis *analysis)
{
  MillsAnalysisResult *self = tsr_result_new (job, sizeof *self);

  self->analysis = *analysis;
  describe (&self->parent);
  return &self->parent;
}

static void
publish_depth (const MillsAnalysis *analysis, gpointer user_data)
{
  const Live *live = user_data;
  g_autoptr (TsrResult) result = make_result (live->job, analysis);

  tsr_job_publish (live->job, result);
  if (analysis->nodes >= LIVE_LENGTH_NODES && mills_analysis_is_exact (analysis))
    tsr_budget_stop (live->budget, TSR_STOP_WORK);
}

void
mills_job_tell_damage (const TsrJob *job)
{
  g_autofree char *damage = job->notify != NULL ? mills_take_table_damage () : NULL;

  if (damage != NULL)
    tsr_job_notify (job, damage);
}

/* Running out of time is how a search normally ends, so only a cancelled one has no answer. */
static TsrResult *
search_run (const TsrJob *job, GError **error)
{
  const MillsState *state = (const MillsState *) job->state;
  gboolean live = job->operation == &mills_live_operation;
  MillsEnding ending = mills_state_get_ending (state);
  MillsQuery query = mills_game_get_query (state->game, state->ply);
  g_autoptr (TsrBudget) budget = tsr_budget_new_child (job->budget);
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);
  guint64 depth = 0;

  if (!tsr_options_get_uint (job->options, "depth", 1, MILLS_MAX_LINE, &depth, error))
    return NULL;
  if (depth == 0 && tsr_budget_get_seconds_left (budget) == G_MAXDOUBLE)
    tsr_budget_set_timeout (budget, live ? MILLS_LIVE_SECONDS : DEFAULT_SECONDS);

  query.max_depth = depth;
  query.value_all_moves = job->operation != &mills_best_operation;
  query.on_depth = live && job->publish != NULL ? publish_depth : NULL;
  query.user_data = &(Live){ job, budget };
  query.waits_for_tables = !live && depth == 0;

  if (ending.reason == MILLS_NOT_OVER)
    mills_search (&query, budget, analysis);
  else
    analysis->value.outcome = ending.outcome;
  mills_job_tell_damage (job);

  if (tsr_budget_get_stop (budget) == TSR_STOP_CANCELLED &&
      tsr_budget_set_error_if_stopped (budget, error))
    return NULL;
  return make_result (job, analysis);
}

/* The search has a move generator of its own, so its line is replayed by the plain rules. */
static gboolean
search_check (const TsrResult *result, GError **error)
{
  const MillsState *state = (const MillsState *) result->state;
  const MillsAnalysis *analysis = mills_result_get_analysis (result);
  MillsPosition position = *mills_state_get_position (state);

  if (analysis->line_length == 0 && mills_state_get_ending (state).reason == MILLS_NOT_OVER)
    return tsr_fail_check (error, "no move is given although the game goes on");

  for (guint i = 0; i < analysis->n_moves; i++)
    if (!mills_position_is_legal (&position, analysis->moves[i]))
      return tsr_fail_check (error, "a valued move is not legal");

  for (guint i = 0; i < analysis->line_length; i++)
    {
      if (!mills_position_is_legal (&position, analysis->line[i]))
        return tsr_fail_check (error, "a move of the best line is not legal");
      position = mills_position_play (&position, analysis->line[i]);
    }
  return TRUE;
}

static void
add_move_values (JsonBuilder *builder, const MillsAnalysis *analysis, const MillsPosition *position)
{
  json_builder_set_member_name (builder, "moves");
  json_builder_begin_array (builder);
  for (guint i = 0; i < analysis->n_moves; i++)
    {
      json_builder_begin_object (builder);
      tsr_json_add_string (builder, "move", mills_write_move (analysis->moves[i]).text);
      mills_json_add_value (builder, analysis->move_values[i], position);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static gboolean
write_json (const TsrResult *result, TsrOutput *output)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (result);
  const MillsPosition *position = mills_state_get_position ((const MillsState *) result->state);
  g_autoptr (JsonBuilder) builder = mills_json_begin (result);

  if (analysis->line_length > 0)
    tsr_json_add_string (builder, "move", mills_write_move (analysis->line[0]).text);
  else
    tsr_json_add_string (builder, "move", NULL);
  mills_json_add_value (builder, analysis->value, position);
  tsr_json_add_int (builder, "depth", analysis->depth);
  tsr_json_add_int (builder, "nodes", (gint64) analysis->nodes);
  mills_json_add_line (builder, "line", analysis->line, analysis->line_length);

  if (result->operation != &mills_best_operation)
    add_move_values (builder, analysis, position);
  return mills_json_finish (builder, output);
}

static gboolean
search_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (result);
  const MillsPosition *position = mills_state_get_position ((const MillsState *) result->state);

  if (output->format == TSR_FORMAT_JSON)
    return write_json (result, output);

  if (analysis->line_length == 0)
    g_string_append (output->text, "None\n");
  else if (result->operation == &mills_best_operation)
    g_string_append_printf (output->text, "%s\n", mills_write_move (analysis->line[0]).text);
  else
    for (guint i = 0; i < analysis->n_moves; i++)
      {
        g_autofree char *value = mills_write_value (analysis->move_values[i], position);

        g_string_append_printf (output->text, "%s\t%s\n",
                                mills_write_move (analysis->moves[i]).text, value);
      }
  return TRUE;
}

#define SEARCH_OPERATION(name)                                                                     \
  {                                                                                                \
    .option = (name), .accepts = search_options, .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,     \
    .figure = &mills_figure, .run = search_run, .describe = describe, .check = search_check,       \
    .write = search_write,                                                                         \
  }

static const char *const search_options[] = { "depth", "rules", NULL };

const TsrOperation mills_best_operation = SEARCH_OPERATION ("best");
const TsrOperation mills_analyse_operation = SEARCH_OPERATION ("analyse");
const TsrOperation mills_live_operation = SEARCH_OPERATION (NULL);

static TsrResult *
reply_run (const TsrJob *job, GError **error)
{
  const MillsState *state = (const MillsState *) job->state;
  MillsQuery query = mills_game_get_query (state->game, state->ply);
  MillsReplyResult *self;
  MillsMove move;

  if (!mills_choose_move (&query, state->settings.level, job->seed, job->budget, &move))
    {
      if (!tsr_budget_set_error_if_stopped (job->budget, error))
        tsr_fail_check (error, "the computer was asked to move in a game that is over");
      return NULL;
    }

  self = tsr_result_new (job, sizeof *self);
  self->move = move;
  self->parent.headline = mills_words_move (move);
  return &self->parent;
}

static gboolean
reply_check (const TsrResult *result, GError **error)
{
  return mills_position_is_legal (mills_state_get_position ((const MillsState *) result->state),
                                  ((const MillsReplyResult *) result)->move) ||
         tsr_fail_check (error, "the computer's move is not legal");
}

const TsrOperation mills_reply_operation = {
  .run = reply_run,
  .check = reply_check,
};
