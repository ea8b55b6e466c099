/* SPDX-License-Identifier: MIT */

#include "partition-walkthrough.h"

#include "partition-ladder.h"

PartitionLevelLimits
partition_level_get_limits (PartitionDifficulty level, const PartitionGrid *grid)
{
  /* The effort for each group but the last, which is what is left over. By the cells of a group. */
  static const guint efforts[][2] = {
    [2] = { 20, 30 }, [3] = { 6, 7 },   [4] = { 11, 14 },  [5] = { 18, 30 },
    [6] = { 25, 50 }, [7] = { 35, 75 }, [8] = { 45, 100 }, [9] = { 50, 100 },
  };
  static const guint tries[] = { 45, 150 };
  PartitionTarget target;

  if (level >= PARTITION_HARD || !partition_grid_get_target (grid, &target))
    return (PartitionLevelLimits){ G_MAXUINT, PARTITION_MAX_TRIES };
  return (PartitionLevelLimits){
    1 + efforts[CLAMP (target.size, 2, G_N_ELEMENTS (efforts) - 1)][level] * (grid->groups - 1),
    tries[level],
  };
}

static PartitionDifficulty
grade (const PartitionWalkthrough *self, const PartitionGrid *grid)
{
  PartitionDifficulty level = PARTITION_EASY;

  for (; level < PARTITION_HARD; level++)
    {
      const PartitionLevelLimits limits = partition_level_get_limits (level, grid);

      if (self->effort <= limits.effort && self->most_tries <= limits.tries)
        break;
    }
  return level;
}

PartitionWalkthrough *
partition_walkthrough_new (const PartitionGrid *grid, const guint32 *solution, TsrBudget *budget)
{
  PartitionWalkthrough *self = g_new0 (PartitionWalkthrough, 1);
  g_autofree guint8 *marks = g_new0 (guint8, partition_count_edges (grid));
  guint n_edges = 0;
  guint n_marked = 0;

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    n_edges += partition_edge_is_inner (grid, edge);

  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) partition_hint_free);
  while (n_marked < n_edges)
    {
      PartitionHint *hint = partition_ladder_find_hint (grid, marks, solution, budget);

      if (hint == NULL)
        break;
      g_ptr_array_add (self->steps, hint);
      partition_hint_apply (hint, marks);
      n_marked += hint->moves->len;
      self->effort += partition_hint_get_effort (hint);
      self->most_tries = MAX (self->most_tries, hint->tries);
      self->n_searches += hint->technique == PARTITION_TECHNIQUE_SEARCH;
      if (solution != NULL)
        tsr_budget_report (budget, (double) n_marked / n_edges, NULL);
    }

  self->difficulty =
      n_marked == n_edges && self->n_searches == 0 ? grade (self, grid) : PARTITION_UNGRADED;
  return self;
}

void
partition_walkthrough_free (PartitionWalkthrough *self)
{
  g_ptr_array_unref (self->steps);
  g_free (self);
}

PartitionRating
partition_rate (const PartitionGrid *grid, TsrBudget *budget)
{
  g_autoptr (PartitionWalkthrough) walkthrough = NULL;

  if (partition_grid_count_cells (grid) > PARTITION_MAX_WALKTHROUGH_CELLS)
    return (PartitionRating){ PARTITION_UNGRADED };
  walkthrough = partition_walkthrough_new (grid, NULL, budget);
  return (PartitionRating){ walkthrough->difficulty, walkthrough->effort };
}

guint8 *
partition_walkthrough_dup_marks (const PartitionWalkthrough *self,
                                 const PartitionGrid *grid,
                                 guint n_steps)
{
  guint8 *marks = g_new0 (guint8, partition_count_edges (grid));

  for (guint i = 0; i < n_steps; i++)
    partition_hint_apply (g_ptr_array_index (self->steps, i), marks);
  return marks;
}
