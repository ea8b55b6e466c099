/* SPDX-License-Identifier: MIT */

/* Compares each move of a game with the best one, at the same depth. */

#include "core/tsr-i18n.h"
#include "mills-operations.h"
#include "puzzles/mills/figures/mills-sheets.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/formats/mills-notes.h"
#include "puzzles/mills/model/mills-mistake.h"

#define DEFAULT_DEPTH 8
/* Under other rules than the standard ones that depth can take minutes, so a search ends here. */
#define VARIANT_NODES 1000000
/* A refutation is carried on until it has this many plies. */
#define REFUTATION_PLIES 7

static void
search (MillsQuery query, guint depth, TsrBudget *budget, MillsAnalysis *analysis)
{
  g_autoptr (TsrBudget) child = tsr_budget_new_child (budget);

  if (depth == 0 && !mills_rules_are_standard (query.position.rules))
    tsr_budget_set_work_limit (child, VARIANT_NODES);
  query.max_depth = depth > 0 ? depth : DEFAULT_DEPTH;
  mills_search (&query, child, analysis);
}

static void
refute (const MillsGame *game, guint ply, guint depth, TsrBudget *budget, MillsJudgement *judgement)
{
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);
  g_autoptr (MillsGame) line = mills_game_copy (game, ply + 1);
  guint *length = &judgement->refutation_length;

  for (guint before = G_MAXUINT; *length < REFUTATION_PLIES && *length != before;)
    {
      before = *length;
      search (mills_game_get_query (line, mills_game_get_length (line)), depth, budget, analysis);
      for (guint i = 0; i < analysis->line_length && *length < MILLS_MAX_REFUTATION &&
                        mills_game_play (line, analysis->line[i]);
           i++)
        judgement->refutation[(*length)++] = analysis->line[i];
    }
}

gboolean
mills_judge_move (
    const MillsGame *game, guint ply, guint depth, TsrBudget *budget, MillsJudgement *judgement)
{
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);
  MillsQuery query = mills_game_get_query (game, ply);
  guint played = 0;

  query.value_all_moves = TRUE;
  search (query, depth, budget, analysis);
  while (played < analysis->n_moves &&
         !mills_move_equal (analysis->moves[played], mills_game_get_move (game, ply)))
    played++;
  if (played == analysis->n_moves)
    return FALSE;

  *judgement = (MillsJudgement){
    .played_value = analysis->move_values[played],
    .mark = mills_mark_choose (analysis->move_values[0], analysis->move_values[played]),
    .best = analysis->moves[0],
    .best_value = analysis->move_values[0],
  };
  if (judgement->mark != MILLS_SOUND)
    refute (game, ply, depth, budget, judgement);
  return tsr_budget_spend (budget, 0);
}

char *
mills_describe_turning_points (const MillsState *state)
{
  guint n_marked = 0;

  for (const GNode *node = mills_branch_get_end (state->shown); node != NULL; node = node->parent)
    n_marked += mills_ply_get_mistake (node->data) != NULL;

  if (n_marked == 0)
    return g_strdup (_ ("No turning points found"));
  /* Translators: A turning point is a move that changed the result of a game. */
  return g_strdup_printf (ngettext ("%u turning point", "%u turning points", n_marked), n_marked);
}

static void
describe (TsrResult *result)
{
  result->headline = mills_describe_turning_points (((const MillsReviewResult *) result)->reviewed);
}

static TsrResult *
review_run (const TsrJob *job, GError **error)
{
  MillsState model = *(const MillsState *) job->state;
  const guint n_plies = mills_game_get_length (model.game);
  g_autoptr (MillsTree) tree = NULL;
  MillsReviewResult *self;
  guint64 depth = 0;
  GNode *end;

  if (!tsr_options_get_uint (job->options, "depth", 1, MILLS_MAX_LINE, &depth, error))
    return NULL;

  tree = mills_tree_copy (model.tree, mills_branch_get_end (model.shown), &end);
  model.tree = tree;
  model.shown = end;
  for (guint ply = n_plies; ply > 0; ply--, end = end->parent)
    {
      MillsJudgement judgement;

      if (mills_branch_get_ply (end)->judgement != NULL && depth == 0 &&
          tsr_options_get (job->options, "afresh") == NULL)
        continue;
      tsr_budget_report (job->budget, 1 - (double) ply / n_plies, _ ("Reviewing the game…"));
      if (mills_judge_move (model.game, ply - 1, depth, job->budget, &judgement))
        mills_ply_set_judgement (end->data, &judgement);
      if (tsr_budget_set_error_if_stopped (job->budget, error))
        return NULL;
    }

  mills_job_tell_damage (job);
  self = tsr_result_new (job, sizeof *self);
  self->reviewed = (MillsState *) mills_state_new_like (&model);
  describe (&self->parent);
  return &self->parent;
}

static void
review_clear (TsrResult *result)
{
  tsr_state_unref (&((MillsReviewResult *) result)->reviewed->parent);
}

static void
annotate (MillsPly *ply, const MillsPosition *position)
{
  const MillsJudgement *judgement = ply->judgement;
  g_autofree char *played = mills_write_value (judgement->played_value, position);
  g_autofree char *best = mills_write_value (judgement->best_value, position);
  g_autofree char *note =
      g_strdup_printf ("%s; %s %s", played, mills_write_move (judgement->best).text, best);
  guint8 glyph = mills_ply_get_move_glyph (ply);

  if (glyph == 0 && mills_glyph_scan (mills_mark_get_symbol (judgement->mark), &glyph) > 0)
    mills_ply_set_move_glyph (ply, glyph);
  if (ply->comment == NULL || !g_str_has_suffix (ply->comment, note))
    mills_comment_append (&ply->comment, note);
}

/* For people and other programs: plain marks and comments take the place of the judgements. */
static char *
write_annotated_record (const MillsState *reviewed)
{
  GNode *node;
  g_autoptr (MillsTree) tree = mills_tree_copy (reviewed->tree, reviewed->shown, &node);

  for (guint ply = reviewed->ply; ply > 0; ply--, node = node->parent)
    {
      if (mills_ply_get_mistake (node->data) != NULL)
        annotate (node->data, mills_game_get_position (reviewed->game, ply - 1));
      mills_ply_set_judgement (node->data, NULL);
    }
  return mills_write_record (tree, NULL);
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
add_turning_point (JsonBuilder *builder,
                   const MillsGame *game,
                   guint ply,
                   const MillsJudgement *judgement)
{
  const MillsPosition *position = mills_game_get_position (game, ply);
  const MillsMove move = mills_game_get_move (game, ply);

  json_builder_begin_object (builder);
  tsr_json_add_int (builder, "ply", ply + 1);
  tsr_json_add_string (builder, "side", mills_write_side (position->turn));
  tsr_json_add_boolean (builder, "proved", judgement->mark == MILLS_BLUNDER);
  add_valued_move (builder, "played", move, judgement->played_value, position);
  add_valued_move (builder, "best", judgement->best, judgement->best_value, position);
  tsr_json_add_string (builder, "reason",
                       mills_flaw_get_name (mills_flaw_find (position, move, judgement)));
  mills_json_add_line (builder, "refutation", judgement->refutation, judgement->refutation_length);
  json_builder_end_object (builder);
}

static gboolean
review_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsState *reviewed = ((const MillsReviewResult *) result)->reviewed;
  g_autofree const GNode **line = mills_state_list_line (reviewed);
  g_autofree char *record = write_annotated_record (reviewed);
  g_autoptr (JsonBuilder) builder = NULL;

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%s\n", record);
      return TRUE;
    }

  builder = json_builder_begin_object (json_builder_new ());
  tsr_json_add_string (builder, "record", record);
  json_builder_begin_array (json_builder_set_member_name (builder, "turning_points"));
  for (guint ply = 0; line[ply] != NULL; ply++)
    if (mills_ply_get_mistake (line[ply]->data) != NULL)
      add_turning_point (builder, reviewed->game, ply, mills_ply_get_mistake (line[ply]->data));
  json_builder_end_array (builder);
  return mills_json_finish (builder, output);
}

static const char *const review_options[] = { "depth", "rules", NULL };

const TsrOperation mills_review_operation = {
  .option = "review",
  .accepts = review_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .run = review_run,
  .describe = describe,
  .write = review_write,
  .paginate = mills_score_sheet_paginate,
  .clear = review_clear,
};
