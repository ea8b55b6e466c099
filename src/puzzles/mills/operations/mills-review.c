/* SPDX-License-Identifier: MIT */

/* Compares each move of a game with the best one, at the same depth. */

#include <glib/gi18n.h>
#include <math.h>

#include "mills-operations.h"
#include "puzzles/mills/formats/mills-notation.h"

#define DEFAULT_DEPTH 8
/* Half of what lies between two results, so that a change is more likely than not. */
#define LEAST_LOSS 0.25

const char *
mills_mark_get_symbol (MillsMark mark)
{
  return mark == MILLS_BLUNDER ? "??" : mark == MILLS_MISTAKE ? "?" : "";
}

/* The points to expect, from 0 for a loss to 1 for a win. */
static double
get_prospects (MillsValue value)
{
  const double lead = value.outcome == MILLS_DRAW ? 0 : (double) value.score / MILLS_WINNING_SCORE;

  return 0.5 +
         (tanh (MILLS_STEEPNESS * (lead - 1) / 2) + tanh (MILLS_STEEPNESS * (lead + 1) / 2)) / 4;
}

static MillsMark
choose_mark (MillsValue best, MillsValue played)
{
  if (best.outcome != MILLS_UNKNOWN && played.outcome != MILLS_UNKNOWN)
    return best.outcome != played.outcome ? MILLS_BLUNDER : MILLS_SOUND;
  return get_prospects (best) - get_prospects (played) >= LEAST_LOSS ? MILLS_MISTAKE : MILLS_SOUND;
}

static MillsJudgement
judge (const MillsGame *game, guint ply, guint depth, TsrBudget *budget)
{
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);
  MillsQuery query = mills_game_get_query (game, ply);
  MillsJudgement judgement = { MILLS_SOUND };

  query.max_depth = depth;
  query.value_all_moves = TRUE;
  mills_search (&query, budget, analysis);

  /* A ply that still waits for its removal matches none, and so is not judged. */
  for (guint i = 0; i < analysis->n_moves; i++)
    if (mills_move_equal (analysis->moves[i], mills_game_get_move (game, ply)))
      judgement = (MillsJudgement){
        .mark = choose_mark (analysis->move_values[0], analysis->move_values[i]),
        .best = analysis->moves[0],
        .best_value = analysis->move_values[0],
        .played_value = analysis->move_values[i],
      };
  return judgement;
}

static void
summarize (MillsReviewResult *self, guint n_plies)
{
  guint n_marked = 0;

  for (guint ply = 0; ply < n_plies; ply++)
    n_marked += self->judgements[ply].mark != MILLS_SOUND;

  if (n_marked == 0)
    {
      self->parent.headline = g_strdup (_ ("No turning points found"));
      return;
    }
  /* Translators: A turning point is a move that changed the result of a game. */
  self->parent.headline =
      g_strdup_printf (ngettext ("%u turning point", "%u turning points", n_marked), n_marked);
  self->parent.explanation = g_strdup (_ (
      "“??” marks a move that is proved to change the result, and “?” one that does so by the estimate."));
}

static TsrResult *
review_run (const TsrJob *job, GError **error)
{
  const MillsGame *game = ((const MillsState *) job->state)->game;
  guint n_plies = mills_game_get_length (game);
  g_autofree MillsJudgement *judgements = g_new0 (MillsJudgement, n_plies + 1);
  guint64 depth = DEFAULT_DEPTH;
  MillsReviewResult *self;

  if (!tsr_options_get_uint (job->options, "depth", 1, MILLS_MAX_LINE, &depth, error))
    return NULL;

  for (guint ply = 0; ply < n_plies; ply++)
    {
      tsr_budget_report (job->budget, (double) ply / n_plies, _ ("Reviewing the game…"));
      judgements[ply] = judge (game, ply, depth, job->budget);
      if (tsr_budget_set_error_if_stopped (job->budget, error))
        return NULL;
    }

  mills_job_tell_damage (job);
  self = tsr_result_new (job, sizeof *self);
  self->judgements = g_steal_pointer (&judgements);
  summarize (self, n_plies);
  return &self->parent;
}

static void
review_clear (TsrResult *result)
{
  g_free (((MillsReviewResult *) result)->judgements);
}

static char *
write_note (const MillsJudgement *judgement, const MillsPosition *position)
{
  g_autofree char *played = mills_write_value (judgement->played_value, position);
  g_autofree char *best = mills_write_value (judgement->best_value, position);

  if (judgement->mark == MILLS_SOUND)
    return g_strdup ("");
  return g_strdup_printf ("%s {%s; %s %s}", mills_mark_get_symbol (judgement->mark), played,
                          mills_write_move (judgement->best).text, best);
}

static void
add_valued_move (JsonBuilder *builder,
                 const char *name,
                 MillsMove move,
                 MillsValue value,
                 const MillsPosition *position)
{
  json_builder_set_member_name (builder, name);
  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "move", mills_write_move (move).text);
  mills_json_add_value (builder, value, position);
  json_builder_end_object (builder);
}

static void
add_turning_points (JsonBuilder *builder, const MillsGame *game, const MillsJudgement *judgements)
{
  json_builder_set_member_name (builder, "turning_points");
  json_builder_begin_array (builder);
  for (guint ply = 0; ply < mills_game_get_length (game); ply++)
    if (judgements[ply].mark != MILLS_SOUND)
      {
        const MillsPosition *position = mills_game_get_position (game, ply);

        json_builder_begin_object (builder);
        tsr_json_add_int (builder, "ply", ply + 1);
        tsr_json_add_string (builder, "side", mills_write_side (position->turn));
        tsr_json_add_boolean (builder, "proved", judgements[ply].mark == MILLS_BLUNDER);
        add_valued_move (builder, "played", mills_game_get_move (game, ply),
                         judgements[ply].played_value, position);
        add_valued_move (builder, "best", judgements[ply].best, judgements[ply].best_value,
                         position);
        json_builder_end_object (builder);
      }
  json_builder_end_array (builder);
}

static gboolean
review_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsJudgement *judgements = ((const MillsReviewResult *) result)->judgements;
  const MillsGame *game = ((const MillsState *) result->state)->game;
  g_auto (GStrv) notes = g_new0 (char *, mills_game_get_length (game) + 1);
  g_autoptr (JsonBuilder) builder = NULL;
  g_autofree char *record = NULL;

  for (guint ply = 0; ply < mills_game_get_length (game); ply++)
    notes[ply] = write_note (&judgements[ply], mills_game_get_position (game, ply));
  record = mills_write_record (game, notes);

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%s\n", record);
      return TRUE;
    }

  builder = json_builder_begin_object (json_builder_new ());
  tsr_json_add_string (builder, "record", record);
  add_turning_points (builder, game, judgements);
  return mills_json_finish (builder, output);
}

static const char *const review_options[] = { "depth", NULL };

const TsrOperation mills_review_operation = {
  .option = "review",
  .accepts = review_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .run = review_run,
  .write = review_write,
  .clear = review_clear,
};
