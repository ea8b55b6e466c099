/* SPDX-License-Identifier: MIT */

#include "partition-deduce.h"

void
partition_deduce_sieve (PartitionCandidates *candidates,
                        const guint8 *marks,
                        PartitionDifficulty level,
                        TsrBudget *budget)
{
  if (level == PARTITION_EASY)
    partition_candidates_drop_against (candidates, marks);
  else if (level == PARTITION_MEDIUM)
    partition_candidates_drop_pocketing (candidates, marks, budget);
  else
    partition_candidates_drop_stranding (candidates, budget);
  partition_candidates_tally (candidates);
}

PartitionMark
partition_deduce_edge (const PartitionCandidates *candidates, guint cell, PartitionSide side)
{
  if (candidates->per_edge[side.edge] == 0)
    return PARTITION_MARK_BORDER;
  if (candidates->per_edge[side.edge] == candidates->per_cell[cell])
    return PARTITION_MARK_JOIN;
  return PARTITION_MARK_NONE;
}

static gboolean
has_dead_cell (const PartitionCandidates *candidates)
{
  for (guint cell = 0; cell < partition_grid_count_cells (&candidates->grid); cell++)
    if (candidates->per_cell[cell] == 0 && candidates->grid.cells[cell] != PARTITION_HOLE)
      return TRUE;
  return FALSE;
}

/* Returns whether it added a mark. */
static gboolean
conclude (const PartitionCandidates *candidates, guint8 *marks)
{
  gboolean progress = FALSE;

  for (guint cell = 0; cell < partition_grid_count_cells (&candidates->grid); cell++)
    {
      PartitionSide sides[4];
      const guint n_sides = partition_get_sides (&candidates->grid, cell, sides);

      for (guint i = 0; i < n_sides; i++)
        if (marks[sides[i].edge] == PARTITION_MARK_NONE)
          {
            marks[sides[i].edge] = partition_deduce_edge (candidates, cell, sides[i]);
            progress |= marks[sides[i].edge] != PARTITION_MARK_NONE;
          }
    }
  return progress;
}

PartitionDifficulty
partition_deduce_all (PartitionCandidates *candidates,
                      guint8 *marks,
                      PartitionDifficulty limit,
                      TsrBudget *budget)
{
  PartitionDifficulty hardest = PARTITION_EASY;
  PartitionDifficulty level = PARTITION_EASY;
  guint n_allowed = candidates->n_live;

  while (level <= limit && tsr_budget_spend (budget, candidates->n_live))
    {
      partition_deduce_sieve (candidates, marks, level, budget);
      if (has_dead_cell (candidates))
        break;
      if (level == PARTITION_EASY)
        n_allowed = candidates->n_live;
      if (n_allowed == candidates->grid.groups)
        return hardest;

      hardest = MAX (hardest, level);
      if (conclude (candidates, marks))
        {
          /* A player remembers marks, not which groups a sieve dropped. */
          candidates->n_live = n_allowed;
          level = PARTITION_EASY;
        }
      else
        level++;
    }
  return PARTITION_UNGRADED;
}
