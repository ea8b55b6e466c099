/* SPDX-License-Identifier: MIT */

#include "partition-solve-with-marks.h"

#include <string.h>

#include "partition-deduce.h"
#include "partition-repair.h"
#include "puzzles/partition/engine/portfolio/partition-solver.h"

#define QUICK_WORK 15000000
#define MAX_COVER_DEPTH 4096

typedef struct
{
  const PartitionGrid *grid;
  const guint8 *marks;
  const PartitionRegions *regions;
  PartitionWay way;
  guint32 *labels;
} Problem;

static void
label_group (guint32 *labels, const guint32 *cells, guint size, guint32 label)
{
  for (guint i = 0; i < size; i++)
    labels[cells[i]] = label;
}

static void
clear_labels (const Problem *problem)
{
  for (guint cell = 0; cell < partition_grid_count_cells (problem->grid); cell++)
    problem->labels[cell] = PARTITION_NO_GROUP;
}

static guint
find_tightest_cell (const Problem *problem, const PartitionCandidates *candidates)
{
  guint32 fewest = G_MAXUINT32;
  guint tightest = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (problem->grid); cell++)
    if (problem->grid->cells[cell] != PARTITION_HOLE &&
        problem->labels[cell] == PARTITION_NO_GROUP && candidates->per_cell[cell] < fewest)
      {
        fewest = candidates->per_cell[cell];
        tightest = cell;
      }
  return tightest;
}

static PartitionOutcome
cover (const Problem *problem, PartitionCandidates *candidates, guint n_placed, TsrBudget *budget)
{
  const guint size = candidates->target.size;
  const guint n_live = candidates->n_live;
  g_autoptr (GPtrArray) choices = g_ptr_array_new ();
  PartitionOutcome outcome = PARTITION_NONE;
  guint cell;

  if (n_placed == problem->grid->groups)
    return PARTITION_SOLVED;
  if (n_placed == MAX_COVER_DEPTH)
    return PARTITION_STOPPED;

  partition_candidates_tally (candidates);
  cell = find_tightest_cell (problem, candidates);
  for (guint index = 0; choices->len < candidates->per_cell[cell]; index++)
    if (partition_candidates_holds (candidates, index, cell))
      g_ptr_array_add (choices, (gpointer) partition_candidates_get (candidates, index));

  for (guint i = 0; i < choices->len && outcome == PARTITION_NONE; i++)
    {
      if (!tsr_budget_spend (budget, n_live + partition_grid_count_cells (problem->grid)))
        return PARTITION_STOPPED;

      label_group (problem->labels, choices->pdata[i], size, n_placed);
      partition_candidates_drop_meeting (candidates, choices->pdata[i]);
      outcome = cover (problem, candidates, n_placed + 1, budget);
      candidates->n_live = n_live;
      if (outcome != PARTITION_SOLVED)
        label_group (problem->labels, choices->pdata[i], size, PARTITION_NO_GROUP);
    }
  return outcome;
}

static PartitionOutcome
complete_by_listing (const Problem *problem, TsrBudget *budget)
{
  g_autofree guint8 *marks = g_memdup2 (problem->marks, partition_count_edges (problem->grid));
  g_autoptr (PartitionCandidates) candidates =
      partition_candidates_list (problem->grid, marks, problem->regions, budget);

  if (candidates == NULL)
    return PARTITION_STOPPED;

  partition_deduce_all (candidates, marks, PARTITION_HARD, budget);
  partition_candidates_drop_against (candidates, marks);
  clear_labels (problem);
  return cover (problem, candidates, 0, budget);
}

/* A child that leaves time for what comes after it. */
static TsrBudget *
halve_budget (TsrBudget *budget)
{
  TsrBudget *half = tsr_budget_new_child (budget);

  if (tsr_budget_get_seconds_left (budget) < G_MAXDOUBLE)
    tsr_budget_set_timeout (half, tsr_budget_get_seconds_left (budget) / 2);
  return half;
}

typedef struct
{
  const Problem *problem;
  PartitionGrower *grower;
  TsrBudget *budget;
  guint n_placed;
  PartitionOutcome outcome; /* PARTITION_NONE for as long as every branch was refuted */
} MarkedSearch;

/* Solves the cells that have no label yet, whatever their marks. Labels them only if the answer
 * keeps the marks or can be made to, and otherwise calls it PARTITION_STOPPED. */
static PartitionOutcome
solve_rest (const MarkedSearch *search)
{
  const Problem *problem = search->problem;
  const guint n_cells = partition_grid_count_cells (problem->grid);
  g_autoptr (TsrBudget) half = halve_budget (search->budget);
  g_autofree guint8 *cells = g_memdup2 (problem->grid->cells, n_cells);
  g_autofree guint32 *labels = g_new0 (guint32, n_cells);
  const PartitionGrid rest = { problem->grid->rows, problem->grid->columns,
                               problem->grid->groups - search->n_placed, cells };
  PartitionOutcome outcome;

  if (rest.groups == 0)
    return PARTITION_SOLVED;

  for (guint cell = 0; cell < n_cells; cell++)
    if (problem->labels[cell] != PARTITION_NO_GROUP)
      cells[cell] = PARTITION_HOLE;
  outcome = partition_solve (&rest, 0, half, labels);
  if (outcome != PARTITION_SOLVED)
    return outcome;
  if (problem->way == PARTITION_BY_MENDING)
    partition_repair (&rest, problem->marks, half, labels);

  for (guint cell = 0; cell < n_cells; cell++)
    labels[cell] =
        cells[cell] == PARTITION_HOLE ? problem->labels[cell] : labels[cell] + search->n_placed;
  if (!partition_marks_allow (problem->grid, problem->marks, labels))
    return PARTITION_STOPPED;

  memcpy (problem->labels, labels, n_cells * sizeof (guint32));
  return PARTITION_SOLVED;
}

/* The largest region whose marks are not settled yet, or PARTITION_NO_GROUP. */
static guint32
find_marked_region (const MarkedSearch *search)
{
  const PartitionRegions *regions = search->problem->regions;
  guint32 best = PARTITION_NO_GROUP;
  guint best_size = 0;

  for (guint region = 0; region < regions->n_items; region++)
    {
      const guint size = regions->items[region].size;

      if (size > best_size && !partition_grower_is_taken (search->grower, region) &&
          (size > 1 || partition_grower_has_border (search->grower, region)))
        {
          best = region;
          best_size = size;
        }
    }
  return best;
}

static void settle_marks (MarkedSearch *search);

static gboolean
try_group (const guint32 *cells, guint size, gpointer user_data)
{
  MarkedSearch *search = user_data;

  if (partition_grower_rest_divides (search->grower))
    {
      label_group (search->problem->labels, cells, size, search->n_placed++);
      settle_marks (search);
      if (search->outcome == PARTITION_SOLVED)
        return FALSE;
      label_group (search->problem->labels, cells, size, PARTITION_NO_GROUP);
      search->n_placed--;
    }
  return tsr_budget_spend (search->budget, search->problem->regions->n_items);
}

static void
settle_marks (MarkedSearch *search)
{
  const guint32 region = find_marked_region (search);

  if (region == PARTITION_NO_GROUP)
    {
      const PartitionOutcome outcome = solve_rest (search);

      if (outcome != PARTITION_NONE)
        search->outcome = outcome;
    }
  else if (!tsr_budget_spend (search->budget, 1) ||
           !partition_grower_visit (search->grower, region, search->budget, try_group, search))
    search->outcome = search->outcome == PARTITION_SOLVED ? PARTITION_SOLVED : PARTITION_STOPPED;
}

static void
place_finished_groups (MarkedSearch *search)
{
  const Problem *problem = search->problem;

  clear_labels (problem);
  for (guint cell = 0; cell < partition_grid_count_cells (problem->grid); cell++)
    if (problem->grid->cells[cell] != PARTITION_HOLE)
      {
        const PartitionRegion *region = partition_regions_at (problem->regions, cell);

        if (region->status != PARTITION_REGION_FINISHED)
          continue;
        problem->labels[cell] =
            region->first == cell ? search->n_placed++ : problem->labels[region->first];
        partition_grower_take (search->grower, problem->regions->of_cell[cell]);
      }
}

static PartitionOutcome
complete_by_growing (const Problem *problem, TsrBudget *budget)
{
  g_autoptr (PartitionGrower) grower =
      partition_grower_new (problem->grid, problem->marks, problem->regions);
  MarkedSearch search = { problem, grower, budget, 0, PARTITION_NONE };

  place_finished_groups (&search);
  if (!partition_grower_rest_divides (grower))
    return PARTITION_NONE;

  if (find_marked_region (&search) != PARTITION_NO_GROUP)
    {
      const PartitionOutcome ignoring_marks = solve_rest (&search);

      if (ignoring_marks != PARTITION_STOPPED || problem->way == PARTITION_BY_SOLVING)
        return ignoring_marks;
    }
  settle_marks (&search);
  return search.outcome;
}

PartitionOutcome
partition_solve_with_marks_by (const PartitionGrid *grid,
                               const guint8 *marks,
                               PartitionWay way,
                               TsrBudget *budget,
                               guint32 *labels)
{
  g_autoptr (PartitionRegions) regions = partition_regions_new (grid, marks);
  const Problem problem = { grid, marks, regions, way, labels };
  PartitionOutcome outcome = PARTITION_NONE;

  if (regions->target.size > 0 && regions->n_broken == 0)
    outcome = (way == PARTITION_BY_LISTING ? complete_by_listing : complete_by_growing) (&problem,
                                                                                         budget);
  if (outcome == PARTITION_SOLVED)
    partition_grid_normalize_labels (grid, labels);
  return outcome;
}

PartitionOutcome
partition_solve_with_marks (const PartitionGrid *grid,
                            const guint8 *marks,
                            TsrBudget *budget,
                            guint32 *labels)
{
  PartitionOutcome outcome = PARTITION_STOPPED;

  /* Each way but the last gets a fraction of a second. */
  for (PartitionWay way = PARTITION_BY_SOLVING;
       way <= PARTITION_BY_MENDING && outcome == PARTITION_STOPPED && tsr_budget_spend (budget, 1);
       way++)
    {
      g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);

      if (way != PARTITION_BY_MENDING)
        tsr_budget_set_work_limit (share, QUICK_WORK);
      outcome = partition_solve_with_marks_by (grid, marks, way, share, labels);
    }
  return outcome;
}
