/* SPDX-License-Identifier: MIT */

#include "mills-analysis-model.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "mills-move-list.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

struct _MillsAnalysisModel
{
  TsrModel parent_instance;

  MillsMoveList *values;
  TsrResult *deepest; /* outlives a restart of the search on the same position */
  guint seconds;      /* how long the search was last given */
};

G_DEFINE_FINAL_TYPE (MillsAnalysisModel, mills_analysis_model, TSR_TYPE_MODEL)

const TsrResult *
mills_analysis_model_get_deepest (MillsAnalysisModel *self)
{
  return self->deepest;
}

/* A search starts again from the first depth, so it needs longer each time to get further. */
static void
pause_or_resume (MillsAnalysisModel *self)
{
  TsrRunner *runner = mills_model_get_runner (self);
  g_autoptr (TsrOptions) options = tsr_options_new (NULL);

  if (tsr_runner_is_running (runner))
    {
      tsr_runner_stop (runner);
      return;
    }

  if (tsr_runner_get_error (runner) == NULL)
    self->seconds *= 3;
  tsr_options_set_uint (options, "timeout", self->seconds);
  tsr_runner_start (runner, &mills_live_operation, tsr_model_get_state (self), options);
}

static void
play_move (MillsAnalysisModel *self, guint index)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (self->deepest);

  if (analysis != NULL && index < analysis->n_moves)
    mills_model_play (self, analysis->moves[index]);
}

static void
keep_deepest (MillsAnalysisModel *self)
{
  const TsrResult *latest = tsr_runner_get_result (mills_model_get_runner (self));
  const MillsAnalysis *fresh = mills_result_get_analysis (latest);
  const MillsAnalysis *kept = mills_result_get_analysis (self->deepest);

  if (fresh != NULL && latest != self->deepest &&
      (kept == NULL || fresh->depth >= kept->depth || fresh->value.outcome != MILLS_UNKNOWN))
    {
      g_clear_pointer (&self->deepest, tsr_result_unref);
      self->deepest = tsr_result_ref (latest);
    }
}

static char *
describe_search (const TsrResult *result)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (result);
  g_autofree char *nodes = tsr_format_count (analysis->nodes);

  if (analysis->line_length == 0)
    return g_strdup (result->explanation);
  if (analysis->value.without_limit != MILLS_UNKNOWN)
    return g_strdup (mills_words_limit (
        analysis->value, mills_state_get_position ((const MillsState *) result->state)->turn));
  if (mills_value_has_plies (analysis->value))
    return g_strdup (_ ("Proved. The moves of both sides are counted."));
  if (analysis->value.outcome != MILLS_UNKNOWN)
    return g_strdup (_ ("Proved."));
  /* Translators: %u is how many moves ahead the search has looked, and %s how many positions it has
   * seen. */
  return g_strdup_printf (
      ngettext ("Depth %u · %s position", "Depth %u · %s positions", analysis->nodes),
      analysis->depth, nodes);
}

static char *
dup_detail (MillsAnalysisModel *self)
{
  double fraction;

  if (mills_model_get_failure (self) != NULL)
    return g_strdup (mills_model_get_failure (self));
  if (self->deepest != NULL)
    return describe_search (self->deepest);
  /* Before its first depth, a search may be building the endgame tables. */
  return tsr_runner_dup_progress (mills_model_get_runner (self), &fraction);
}

static MillsMoveCell
describe_value (gpointer data, guint index)
{
  static const char *const styles[] = {
    [MILLS_UNKNOWN] = "dim-label",
    [MILLS_WIN] = "success",
    [MILLS_DRAW] = "accent",
    [MILLS_LOSS] = "error",
  };
  const MillsAnalysis *analysis = mills_result_get_analysis (data);

  return (MillsMoveCell){
    .move = mills_write_move (analysis->moves[index]),
    .note = mills_words_value (analysis->move_values[index]),
    .note_style = styles[analysis->move_values[index].outcome],
  };
}

static void
mills_analysis_model_update (TsrModel *model)
{
  MillsAnalysisModel *self = MILLS_ANALYSIS_MODEL (model);
  const MillsState *state = tsr_model_get_state (self);
  const gboolean running = tsr_runner_is_running (mills_model_get_runner (self));
  const MillsAnalysis *analysis;

  keep_deepest (self);
  analysis = mills_result_get_analysis (self->deepest);
  if (analysis != NULL)
    {
      tsr_bindable_put_string (self, "verdict", self->deepest->headline);
      mills_move_list_fill (self->values, analysis->n_moves, describe_value, self->deepest);
    }
  else
    tsr_bindable_put_string (self, "verdict", running ? _ ("Analysing…") : _ ("Paused"));
  tsr_bindable_take_string (self, "detail", dup_detail (self));
  tsr_bindable_take_string (self, "line",
                            analysis != NULL ? mills_result_dup_line (self->deepest) : NULL);

  /* The values keep their room and the focus while there are none, so that nothing jumps. */
  tsr_bindable_put_double (self, "values-opacity", analysis != NULL);
  tsr_bindable_put_boolean (self, "lists-moves",
                            state->ply > 0 ||
                                mills_state_get_ending (state).reason == MILLS_NOT_OVER);
  tsr_bindable_enable (self, "play", TRUE);

  tsr_bindable_put_string (self, "pause-label",
                           running ? _ ("Pause Analysis") : _ ("Resume Analysis"));
  tsr_bindable_put_string (self, "pause-icon",
                           running ? "media-playback-pause-symbolic"
                                   : "media-playback-start-symbolic");
  tsr_bindable_enable (self, "pause", running || !mills_analysis_is_exact (analysis));
}

static void
on_progressed (MillsAnalysisModel *self)
{
  if (self->deepest == NULL)
    tsr_bindable_update (self);
}

static void
mills_analysis_model_start (TsrModel *self)
{
  tsr_bindable_put_object (self, "values", MILLS_ANALYSIS_MODEL (self)->values);
  g_signal_connect_object (mills_model_get_runner (self), "progressed", G_CALLBACK (on_progressed),
                           self, G_CONNECT_SWAPPED);
}

static void
mills_analysis_model_reset (TsrModel *model)
{
  MillsAnalysisModel *self = MILLS_ANALYSIS_MODEL (model);

  if (self->deepest != NULL && mills_state_shows_same ((const MillsState *) self->deepest->state,
                                                       tsr_model_get_state (self)))
    return;
  g_clear_pointer (&self->deepest, tsr_result_unref);
  self->seconds = MILLS_LIVE_SECONDS;
  mills_move_list_reveal (self->values, 0);
}

static void
mills_analysis_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const TsrResult *deepest = MILLS_ANALYSIS_MODEL (self)->deepest;
  const TsrSubject analysis = { .state = tsr_model_get_state (self),
                                .result = deepest,
                                .operation = deepest == NULL ? &mills_analyse_operation : NULL };

  tsr_export_choices_add (choices, _ ("Analysis"), &analysis);
}

static void
mills_analysis_model_finalize (GObject *object)
{
  MillsAnalysisModel *self = MILLS_ANALYSIS_MODEL (object);

  g_clear_pointer (&self->deepest, tsr_result_unref);
  g_object_unref (self->values);

  G_OBJECT_CLASS (mills_analysis_model_parent_class)->finalize (object);
}

static void
mills_analysis_model_class_init (MillsAnalysisModelClass *klass)
{
  const TsrProperty properties[] = {
    { "verdict", G_TYPE_STRING },
    { "detail", G_TYPE_STRING },
    { "line", G_TYPE_STRING },
    { "lists-moves", G_TYPE_BOOLEAN },
    { "values", MILLS_TYPE_MOVE_LIST },
    { "values-opacity", G_TYPE_DOUBLE },
    { "pause-label", G_TYPE_STRING },
    { "pause-icon", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "pause", G_CALLBACK (pause_or_resume) },
    { "play", G_CALLBACK (play_move), TRUE },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_analysis_model_finalize;
  model_class->name = "mills-analysis";
  model_class->modes = 1 << MILLS_MODE_ANALYSE;
  model_class->start = mills_analysis_model_start;
  model_class->reset = mills_analysis_model_reset;
  model_class->update = mills_analysis_model_update;
  model_class->list_exports = mills_analysis_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_analysis_model_init (MillsAnalysisModel *self)
{
  self->values = g_object_new (MILLS_TYPE_MOVE_LIST, NULL);
  self->seconds = MILLS_LIVE_SECONDS;
}
