/* SPDX-License-Identifier: MIT */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-operations.h"
#include "partition-play.h"
#include "puzzles/partition/engine/deduce/partition-deduce.h"
#include "puzzles/partition/engine/generate/partition-tiling.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/engine/partition-engine.h"
#include "puzzles/partition/engine/tutor/partition-walkthrough.h"

/* Once there is a verdict, each further question gets this long. */
#define STAGE_SECONDS 5.0
#define MAX_COMPARED_CELLS 20000
#define N_TRADES 100000

static gsize
get_labels_size (const PartitionGrid *grid)
{
  return partition_grid_count_cells (grid) * sizeof (guint32);
}

static TsrBudget *
start_stage (const TsrJob *job, const char *title)
{
  TsrBudget *stage = tsr_budget_new_child (job->budget);

  tsr_budget_set_timeout (stage,
                          MIN (STAGE_SECONDS, tsr_budget_get_seconds_left (job->budget) / 2));
  tsr_budget_report (job->budget, -1, title);
  return stage;
}

static void
set_count (PartitionReport *self, const char *count, gboolean exact)
{
  g_free (self->count);
  self->count = g_strdup (count);
  self->exact = exact;
}

const char *
partition_difficulty_describe (PartitionDifficulty difficulty)
{
  switch (difficulty)
    {
    case PARTITION_EASY:
      return _ ("It is easy: each step takes only a few sums.");
    case PARTITION_MEDIUM:
      return _ ("It is of medium difficulty: some steps take a good many sums.");
    case PARTITION_HARD:
      return _ ("It is hard: it takes long lists of the groups that a cell could be in.");
    case PARTITION_UNGRADED:
    default:
      return _ ("The deductions behind the hints are not enough to solve it.");
    }
}

static PartitionGrouping *
find_contested (const PartitionReport *self, const PartitionGrid *grid)
{
  const guint32 *first = self->solutions[0];
  const guint32 *second = self->solutions[1];
  g_autofree guint32 *labels = g_memdup2 (first, get_labels_size (grid));
  g_autofree guint8 *differs = g_new0 (guint8, grid->groups);

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    if (first[cell] != PARTITION_NO_GROUP)
      differs[first[cell]] |=
          second[cell] != second[self->whole->groups[self->whole->labels[cell]].first_cell];
  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    if (first[cell] != PARTITION_NO_GROUP && !differs[first[cell]])
      labels[cell] = PARTITION_NO_GROUP;
  return partition_grouping_new (grid, labels);
}

static void
describe (TsrResult *result)
{
  const PartitionReport *self = (const PartitionReport *) result;
  g_autofree char *count = tsr_format_digits (self->count);
  const gulong plural = tsr_plural_of_digits (self->count);

  if (self->solutions[1] != NULL)
    result->explanation = g_strdup (_ (
        "Two of them are shown where they differ: one in colour, and the other in dashed lines."));

  if (self->reason != NULL)
    partition_reason_explain (self->reason, result);
  else if (self->exact && self->solutions[1] == NULL)
    {
      result->headline = g_strdup (_ ("Exactly one solution"));
      result->explanation = g_strdup (partition_difficulty_describe (self->effort_level));
    }
  else if (self->exact)
    /* Translators: %s is a number. */
    result->headline = g_strdup_printf (ngettext ("%s solution", "%s solutions", plural), count);
  else
    /* Translators: %s is a number. */
    result->headline =
        g_strdup_printf (ngettext ("At least %s solution", "At least %s solutions", plural), count);
}

/* Words and pictures for a grid that has a solution. */
static void
present (PartitionReport *self)
{
  const PartitionGrid *grid = partition_result_get_grid (&self->base);

  self->whole = partition_grouping_new (grid, self->solutions[0]);
  if (self->solutions[1] != NULL)
    self->contested = find_contested (self, grid);
  describe (&self->base);
}

static void
publish (const TsrJob *job, const PartitionReport *self)
{
  const gsize size = get_labels_size (partition_result_get_grid (&self->base));
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionReport));
  PartitionReport *copy = (PartitionReport *) result;

  set_count (copy, self->count, self->exact);
  copy->difficulty = copy->effort_level = PARTITION_UNGRADED;
  for (guint i = 0; i < 2; i++)
    copy->solutions[i] = g_memdup2 (self->solutions[i], size);

  if (self->reason == NULL)
    present (copy);
  else
    partition_reason_explain (copy->reason = partition_reason_ref (self->reason), result);
  tsr_job_publish (job, result);
}

/* Large groups are hopeless to list, but two of them can usually trade equal digits. */
static guint32 *
trade_equal_digits (const PartitionGrid *grid, const guint32 *solution, TsrBudget *budget)
{
  g_autoptr (PartitionTiling) tiling = NULL;
  TsrRandom random = tsr_random_seeded (0, 0);
  PartitionTarget target = { 0 };
  PartitionTrade trade;

  partition_grid_get_target (grid, &target);
  if (target.size <= PARTITION_MAX_SET_SIZE)
    return NULL;

  tiling = partition_tiling_new (grid, target.size, solution);
  for (guint i = 0; i < N_TRADES; i++)
    if (partition_tiling_draw_trade (tiling, &random, &trade) &&
        grid->cells[trade.a] == grid->cells[trade.b])
      {
        if (!tsr_budget_spend (budget, target.size))
          break;
        if (partition_tiling_trade (tiling, trade))
          {
            partition_grid_normalize_labels (grid, tiling->labels);
            return g_memdup2 (tiling->labels, get_labels_size (grid));
          }
      }
  return NULL;
}

typedef struct
{
  PartitionReport *report;
  guint n_seen;
  guint least_distance;
} Comparison;

/* Of the first few other solutions, keeps the most alike, whose difference is the easiest to see.
 */
static gboolean
keep_other_solution (const guint32 *labels, gpointer user_data)
{
  Comparison *comparison = user_data;
  guint32 **solutions = comparison->report->solutions;
  const PartitionGrid *grid = partition_result_get_grid (&comparison->report->base);
  guint distance = 0;

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (partition_edge_is_inner (grid, edge))
      {
        const guint a = partition_edge_get_first (edge);
        const guint b = partition_edge_get_second (grid, edge);

        distance += (labels[a] == labels[b]) != (solutions[0][a] == solutions[0][b]);
      }
  if (distance > 0 && distance < comparison->least_distance)
    {
      comparison->least_distance = distance;
      g_free (solutions[1]);
      solutions[1] = g_memdup2 (labels, get_labels_size (grid));
    }
  return ++comparison->n_seen < MAX (2, MAX_COMPARED_CELLS / partition_grid_count_cells (grid));
}

static void
find_second_solution (const TsrJob *job, PartitionReport *self, const PartitionGrid *grid)
{
  g_autoptr (TsrBudget) stage = start_stage (job, _ ("Looking for a second solution…"));
  PartitionOutcome outcome = PARTITION_SOLVED;

  self->solutions[1] = trade_equal_digits (grid, self->solutions[0], stage);
  if (self->solutions[1] == NULL)
    outcome = partition_list (&(PartitionProblem){ *grid }, stage, keep_other_solution,
                              &(Comparison){ self, 0, G_MAXUINT });

  if (self->solutions[1] != NULL)
    set_count (self, "2", FALSE);
  else
    set_count (self, "1", outcome == PARTITION_SOLVED);
}

static void
keep_bound (const mpz_t at_least, gpointer user_data)
{
  g_autofree char *digits = g_malloc (mpz_sizeinbase (at_least, 10) + 2);

  if (mpz_cmp_ui (at_least, 2) > 0)
    set_count (user_data, mpz_get_str (digits, 10, at_least), FALSE);
}

static void
count_solutions (const TsrJob *job, PartitionReport *self, const PartitionGrid *grid)
{
  g_autoptr (TsrBudget) stage = start_stage (job, _ ("Counting…"));
  mpz_t count;

  mpz_init (count);
  if (partition_count (&(PartitionProblem){ *grid }, stage, keep_bound, self, count, NULL) ==
      PARTITION_SOLVED)
    {
      keep_bound (count, self);
      self->exact = TRUE;
    }
  mpz_clear (count);
}

static void
grade (const TsrJob *job, PartitionReport *self, const PartitionGrid *grid, guint generator)
{
  g_autoptr (TsrBudget) stage = start_stage (job, NULL);
  g_autoptr (PartitionCandidates) candidates = NULL;

  self->difficulty = self->effort_level = partition_rate (grid, stage).difficulty;
  if (generator == PARTITION_GENERATOR_LADDER)
    return;
  candidates = partition_candidates_new (&(PartitionProblem){ *grid }, stage);
  self->difficulty = candidates != NULL && partition_candidates_list (candidates, 0)
                         ? partition_deduce_all (candidates, PARTITION_HARD)
                         : PARTITION_UNGRADED;
}

static void
propose_fixes (const TsrJob *job, PartitionReport *self, const PartitionGrid *grid)
{
  g_autoptr (TsrBudget) stage = start_stage (job, _ ("Looking for digits to change…"));

  publish (job, self);
  self->fixes = partition_find_fixes (grid, self->solutions[0], stage);
}

static TsrResult *
run_inspect (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionReport));
  PartitionReport *self = (PartitionReport *) result;
  const PartitionGrid *grid = partition_result_get_grid (result);
  PartitionRequest request;

  if (!partition_read_generator (job->options, &request, error))
    return NULL;
  self->difficulty = self->effort_level = PARTITION_UNGRADED;
  self->solutions[0] = partition_find_first (job, result, &self->reason, error);
  if (result->verdict == TSR_VERDICT_IMPOSSIBLE)
    {
      set_count (self, "0", TRUE);
      propose_fixes (job, self, grid);
      return g_steal_pointer (&result);
    }
  if (self->solutions[0] == NULL)
    return NULL;

  find_second_solution (job, self, grid);
  if (self->solutions[1] != NULL)
    {
      publish (job, self);
      count_solutions (job, self, grid);
      propose_fixes (job, self, grid);
    }
  else if (self->exact)
    grade (job, self, grid, request.generator);

  present (self);
  return g_steal_pointer (&result);
}

static gboolean
check_report (const TsrResult *result, GError **error)
{
  const PartitionReport *self = (const PartitionReport *) result;
  const PartitionGrid *grid = partition_result_get_grid (result);

  for (guint i = 0; i < 2; i++)
    if (self->solutions[i] != NULL && !partition_check_solution (grid, self->solutions[i], error))
      return FALSE;

  for (guint i = 0; self->fixes != NULL && i < self->fixes->len; i++)
    {
      const PartitionFix *fix = &g_array_index (self->fixes, PartitionFix, i);
      g_autofree guint8 *cells = partition_fix_apply (fix, grid);

      if (!partition_check_solution (
              &(PartitionGrid){ grid->rows, grid->columns, grid->groups, cells }, fix->solution,
              error))
        return FALSE;
    }
  return TRUE;
}

static void
clear_report (TsrResult *result)
{
  PartitionReport *self = (PartitionReport *) result;

  g_free (self->count);
  g_free (self->solutions[0]);
  g_free (self->solutions[1]);
  g_clear_pointer (&self->whole, partition_grouping_free);
  g_clear_pointer (&self->contested, partition_grouping_free);
  g_clear_pointer (&self->reason, partition_reason_unref);
  g_clear_pointer (&self->fixes, g_array_unref);
}

const TsrOperation partition_inspect_operation = {
  .option = "inspect",
  .accepts = (const char *const[]){ "groups", "generator", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &partition_report_figure,
  .run = run_inspect,
  .describe = describe,
  .check = check_report,
  .write = partition_report_write,
  .clear = clear_report,
};
