/* SPDX-License-Identifier: MIT */

#include "partition-deduce.h"

PartitionMark
partition_deduce_edge (const PartitionCandidates *candidates, guint32 site, guint32 neighbor)
{
  const guint32 first = MIN (site, neighbor);
  const guint32 n_both = candidates->per_side[first][MAX (site, neighbor) - first > 1];

  if (n_both == 0)
    return PARTITION_MARK_BORDER;
  return n_both == candidates->per_site[site] ? PARTITION_MARK_JOIN : PARTITION_MARK_NONE;
}

static gboolean
has_dead_cell (const PartitionCandidates *candidates)
{
  const PartitionField *field = &candidates->whole.field;

  for (guint32 site = 0; site < field->n_sites; site++)
    if (candidates->per_site[site] == 0 && field->digits[site] != PARTITION_HOLE)
      return TRUE;
  return FALSE;
}

/* Returns whether it added a mark. */
static gboolean
conclude (PartitionCandidates *candidates)
{
  const PartitionField *field = &candidates->whole.field;
  gboolean progress = FALSE;

  for (guint32 site = 0; site < field->n_sites; site++)
    for (guint side = 0; side < 4 && field->digits[site] != PARTITION_HOLE; side++)
      {
        const guint32 neighbor = partition_field_step (field, site, side);
        PartitionMark mark;

        if (field->digits[neighbor] == PARTITION_HOLE ||
            (field->marks[site] & (PARTITION_FIELD_JOIN (side) | PARTITION_FIELD_BORDER (side))))
          continue;
        mark = partition_deduce_edge (candidates, site, neighbor);
        if (mark != PARTITION_MARK_NONE)
          {
            partition_field_set_mark (field, candidates->marks, site, side, mark);
            progress = TRUE;
          }
      }
  return progress;
}

PartitionDifficulty
partition_deduce_all (PartitionCandidates *candidates, PartitionDifficulty limit)
{
  PartitionDifficulty hardest = PARTITION_EASY;
  PartitionDifficulty level = PARTITION_EASY;
  guint n_allowed = candidates->n_live;

  while (level <= limit && tsr_budget_spend (candidates->catalog.budget, candidates->n_live))
    {
      partition_candidates_filter (candidates, level);
      if (has_dead_cell (candidates))
        break;
      if (level == PARTITION_EASY)
        n_allowed = candidates->n_live;
      if (n_allowed == candidates->whole.field.groups)
        return hardest;

      hardest = MAX (hardest, level);
      if (conclude (candidates))
        {
          /* A player remembers marks, not which groups a filter dropped. */
          candidates->n_live = n_allowed;
          level = PARTITION_EASY;
        }
      else
        level++;
    }
  return PARTITION_UNGRADED;
}
