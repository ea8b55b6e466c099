/* SPDX-License-Identifier: MIT */

#include "partition-check.h"

#include "core/tsr-error.h"

struct _PartitionChecker
{
  PartitionGrid grid;
  guint32 *parents; /* a union-find forest over the cells */
  guint32 *sizes;   /* these three are by group, and share one block */
  guint32 *sums;
  guint32 *pieces;
};

PartitionChecker *
partition_checker_new (const PartitionGrid *grid)
{
  PartitionChecker *self = g_new0 (PartitionChecker, 1);
  const guint n_cells = partition_grid_count_cells (grid);

  /* One group more than there are cells is enough to find an empty one. */
  self->grid = *grid;
  self->grid.groups = MIN (grid->groups, n_cells + 1);
  self->parents = g_new (guint32, n_cells);
  self->sizes = g_new (guint32, (gsize) 3 * self->grid.groups);
  self->sums = self->sizes + self->grid.groups;
  self->pieces = self->sums + self->grid.groups;
  return self;
}

void
partition_checker_free (PartitionChecker *self)
{
  g_free (self->parents);
  g_free (self->sizes);
  g_free (self);
}

static inline guint32
find_root (guint32 *parents, guint32 cell)
{
  while (parents[cell] != cell)
    {
      parents[cell] = parents[parents[cell]];
      cell = parents[cell];
    }
  return cell;
}

/* A cell is a new piece, unless it continues the cell above or the one to its left. If it continues
 * both, it may join two pieces. */
static gboolean
tally (const PartitionChecker checker, const guint32 *labels)
{
  const guint columns = checker.grid.columns;
  guint32 *parents = checker.parents;

  for (guint row = 0, cell = 0; row < checker.grid.rows; row++)
    for (guint32 column = 0, left = PARTITION_NO_GROUP; column < columns;
         column++, left = labels[cell++])
      {
        const guint32 label = labels[cell];
        const guint8 digit = checker.grid.cells[cell];
        const gboolean joins_above = row > 0 && labels[cell - columns] == label;

        if (G_UNLIKELY (digit == PARTITION_HOLE || label >= checker.grid.groups))
          {
            if (digit != PARTITION_HOLE || label != PARTITION_NO_GROUP)
              return FALSE;
            continue;
          }

        checker.sizes[label]++;
        checker.sums[label] += digit;
        parents[cell] = joins_above ? cell - columns : left == label ? cell - 1 : cell;
        if (!joins_above && left != label)
          checker.pieces[label]++;
        else if (joins_above && left == label && labels[cell - columns - 1] != label)
          {
            const guint32 root = find_root (parents, cell);
            const guint32 other = find_root (parents, cell - 1);

            checker.pieces[label] -= root != other;
            parents[other] = root;
          }
      }
  return TRUE;
}

static PartitionFault
compare_groups (const guint32 *values, guint n_groups, PartitionFaultKind kind)
{
  guint32 most = 0;
  guint32 least = 0;

  for (guint32 group = 1; group < n_groups; group++)
    if (values[group] > values[most])
      most = group;
    else if (values[group] < values[least])
      least = group;
  return (PartitionFault){ most == least ? PARTITION_FAULT_NONE : kind, most, least };
}

PartitionFault
partition_checker_find_fault (PartitionChecker *self, const guint32 *labels)
{
  const guint n_groups = self->grid.groups;
  PartitionFault fault;

  memset (self->sizes, 0, sizeof *self->sizes * 3 * n_groups);
  if (!tally (*self, labels))
    return (PartitionFault){ PARTITION_FAULT_LABEL };

  fault = compare_groups (self->sizes, n_groups, PARTITION_FAULT_SIZE);
  if (fault.kind != PARTITION_FAULT_NONE)
    return fault;
  for (guint32 group = 0; group < n_groups; group++)
    if (self->pieces[group] != 1)
      return (PartitionFault){ PARTITION_FAULT_SPLIT, group, group };
  return compare_groups (self->sums, n_groups, PARTITION_FAULT_SUM);
}

gboolean
partition_checker_verify (PartitionChecker *self, const guint32 *labels, GError **error)
{
  static const char *const rules[] = {
    [PARTITION_FAULT_LABEL] = "every digit and no hole is in a group",
    [PARTITION_FAULT_SIZE] = "groups have equal sizes",
    [PARTITION_FAULT_SPLIT] = "each group is one piece",
    [PARTITION_FAULT_SUM] = "groups have equal sums",
  };
  const PartitionFault fault = partition_checker_find_fault (self, labels);

  return fault.kind == PARTITION_FAULT_NONE || tsr_fail_check (error, rules[fault.kind]);
}

gboolean
partition_check_solution (const PartitionGrid *grid, const guint32 *labels, GError **error)
{
  g_autoptr (PartitionChecker) checker = partition_checker_new (grid);

  return partition_checker_verify (checker, labels, error);
}
