/* SPDX-License-Identifier: MIT */

#include "partition-generator.h"

#include <string.h>

#include "core/jobs/tsr-parallel.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "partition-effort-tuner.h"
#include "partition-tuner.h"
#include "puzzles/partition/engine/partition-engine.h"

#define PATIENCE 10 /* rounds of easing with no new lowest cost, before a new planting */
#define HARDENING_WORK 20000000 /* in shapes looked at */
#define MIN_HARDENINGS 60
#define MAX_HARDENINGS_PER_CELL 100

typedef struct
{
  const PartitionRequest *request;
  const PartitionShapes *shapes; /* for generator 1 */
  guint64 seed;
  PartitionDraft *drafts;
  int n_drafts;
  TsrBudget *budget;
  int n_started; /* atomic, as are the next two */
  int n_done;
  int n_refused;
} Batch;

/* A random planting has many solutions. Easing takes it through hard and medium to easy, so stop
 * at the first grade that is not above @wanted. */
static PartitionDifficulty
ease (PartitionTuner *tuner, PartitionDifficulty wanted, TsrBudget *budget)
{
  PartitionDifficulty difficulty = partition_tuner_grade (tuner, wanted, budget);
  guint lowest = G_MAXUINT;
  guint n_idle = 0;

  while (difficulty > wanted && n_idle < PATIENCE && tsr_budget_spend (budget, 1))
    {
      const guint cost = partition_tuner_get_cost (tuner);

      n_idle = cost < lowest ? 0 : n_idle + 1;
      lowest = MIN (lowest, cost);
      partition_tuner_ease (tuner, MIN (partition_tuner_get_reach (wanted), cost * 2 / 3), budget);
      difficulty = partition_tuner_grade (tuner, wanted, budget);
    }
  return difficulty;
}

static gboolean
tune (const Batch *batch, PartitionTuner *tuner)
{
  const PartitionDifficulty wanted = batch->request->difficulty;
  const guint n_cells = batch->request->rows * batch->request->columns;
  const guint n_tries = CLAMP (HARDENING_WORK / batch->shapes->n_shapes, MIN_HARDENINGS,
                               MAX_HARDENINGS_PER_CELL * n_cells);
  PartitionDifficulty difficulty = ease (tuner, wanted, batch->budget);

  if (difficulty > wanted)
    return FALSE;
  for (guint i = 0; i < n_tries && difficulty != wanted && tsr_budget_spend (batch->budget, 1); i++)
    difficulty = partition_tuner_harden (tuner, wanted, batch->budget);
  return difficulty == wanted;
}

/* Rows and blocks make a dull answer, so at most half of the groups may be rectangles. */
static gboolean
is_irregular (const PartitionTiling *tiling)
{
  const guint columns = tiling->grid.columns;
  guint n_rectangles = 0;

  for (guint group = 0; group < tiling->grid.groups; group++)
    {
      guint rows_met = 0;
      guint columns_met = 0;

      for (guint i = 0; i < tiling->size; i++)
        {
          rows_met |= 1u << partition_tiling_get_group (tiling, group)[i] / columns;
          columns_met |= 1u << partition_tiling_get_group (tiling, group)[i] % columns;
        }
      n_rectangles +=
          __builtin_popcount (rows_met) * __builtin_popcount (columns_met) == (int) tiling->size;
    }
  return tiling->size == 2 || 2 * n_rectangles <= tiling->grid.groups;
}

static gboolean
is_varied (const PartitionGrid *grid)
{
  const guint n_cells = partition_grid_count_cells (grid);
  guint digits_met = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    digits_met |= 1u << grid->cells[cell];
  return __builtin_popcount (digits_met) >= (int) MIN (n_cells / 2, 8);
}

static gboolean
find_digits (const Batch *batch, const PartitionTiling *tiling, TsrRandom *random, guint8 *digits)
{
  g_autoptr (PartitionTuner) tuner = NULL;

  if (batch->request->generator == PARTITION_GENERATOR_LADDER)
    return partition_tune_effort (tiling, batch->request->difficulty, random, batch->budget,
                                  digits) == batch->request->difficulty;

  tuner = partition_tuner_new (batch->shapes, tiling, random);
  if (!tune (batch, tuner))
    return FALSE;
  memcpy (digits, partition_tuner_get_grid (tuner)->cells,
          partition_grid_count_cells (&tiling->grid));
  return TRUE;
}

static gboolean
make_draft (const Batch *batch, guint index)
{
  const PartitionRequest *request = batch->request;
  PartitionDraft *draft = &batch->drafts[index];
  const PartitionGrid grid = partition_draft_get_grid (draft, request);
  const guint n_cells = partition_grid_count_cells (&grid);
  TsrRandom random = tsr_random_seeded (batch->seed, index);

  memset (draft, 0, sizeof *draft);
  while (tsr_budget_spend (batch->budget, 1))
    {
      g_autoptr (PartitionTiling) tiling =
          partition_tiling_new_random (&grid, n_cells / grid.groups, &random);

      if (request->generator == PARTITION_GENERATOR_LADDER)
        partition_thin_for_effort (tiling, &random);
      if (is_irregular (tiling) && find_digits (batch, tiling, &random, draft->cells) &&
          is_varied (&grid))
        {
          memcpy (draft->solution, tiling->labels, n_cells * sizeof (guint32));
          partition_grid_normalize_labels (&grid, draft->solution);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
count_solution (const guint32 *labels, gpointer user_data)
{
  guint *count = user_data;

  return ++*count < 2;
}

gboolean
partition_is_unique (const PartitionGrid *grid, TsrBudget *budget)
{
  guint count = 0;

  return partition_list (&(PartitionProblem){ *grid }, budget, count_solution, &count) ==
             PARTITION_SOLVED &&
         count == 1;
}

static void
work (guint worker, gpointer user_data)
{
  Batch *batch = user_data;
  int index;

  while ((index = g_atomic_int_add (&batch->n_started, 1)) < batch->n_drafts &&
         make_draft (batch, index))
    {
      const int n_done = g_atomic_int_add (&batch->n_done, 1) + 1;
      const PartitionGrid grid = partition_draft_get_grid (&batch->drafts[index], batch->request);

      /* The deductions already prove it, but a search that shares nothing with them has the last
       * word. */
      if (!partition_is_unique (&grid, batch->budget))
        g_atomic_int_inc (&batch->n_refused);
      if (batch->n_drafts > 1)
        tsr_budget_report (batch->budget, (double) n_done / batch->n_drafts, NULL);
    }
}

gboolean
partition_generate (const PartitionRequest *request,
                    guint64 seed,
                    PartitionDraft *drafts,
                    guint n_drafts,
                    TsrBudget *budget,
                    GError **error)
{
  const guint size = request->rows * request->columns / request->groups;
  g_autoptr (PartitionShapes) shapes = NULL;
  Batch batch = { request, NULL, seed, drafts, (int) n_drafts, budget };

  tsr_budget_report (budget, -1, _ ("Generating…"));
  if (request->generator != PARTITION_GENERATOR_LADDER)
    shapes = partition_shapes_new (request->rows, request->columns, size, budget);
  batch.shapes = shapes;
  if (tsr_budget_get_stop (budget) == TSR_STOP_NONE)
    tsr_parallel_run (MIN (tsr_budget_get_threads (budget), n_drafts), work, &batch);

  if (tsr_budget_set_error_if_stopped (budget, error))
    return FALSE;
  return batch.n_refused == 0 || tsr_fail_check (error, "a generated puzzle is not unique");
}
