/* SPDX-License-Identifier: MIT */

/* Redelmeier's method: a set grows by cells from a queue of its neighbours, and only ever by one
 * that is later in the queue than the last, so that no set is met twice. */

#include "partition-groups.h"

#define WORK_BATCH 16384
#define N_DIGITS 10

typedef struct
{
  guint32 next; /* the place in the queue to try next */
  guint32 end;  /* the length of the queue */
  guint32 lack; /* what the set lacks of the target's sum */
} GroupLevel;

struct _PartitionGroups
{
  PartitionGrid grid;
  PartitionTarget target;
  TsrBudget *budget;
  gsize reserved;
  guint work;
  guint8 *queued;
  guint32 *queue;
  guint32 *cells;
  GroupLevel *levels;
  guint32 *least; /* the least and the most that so many cells within reach can add up to */
  guint32 *most;
};

PartitionGroups *
partition_groups_new (const PartitionGrid *grid, PartitionTarget target, TsrBudget *budget)
{
  const gsize n_cells = partition_grid_count_cells (grid);
  const gsize n_levels = (gsize) target.size + 1;
  const gsize bytes = n_cells + n_levels * (sizeof (GroupLevel) + 6 * sizeof (guint32));
  PartitionGroups *self;

  if (!tsr_budget_reserve (budget, bytes))
    return NULL;

  self = g_new (PartitionGroups, 1);
  *self = (PartitionGroups){
    .grid = *grid,
    .target = target,
    .budget = budget,
    .reserved = bytes,
    .queued = g_new0 (guint8, n_cells),
    .queue = g_new (guint32, 3 * n_levels),
    .cells = g_new (guint32, n_levels),
    .levels = g_new (GroupLevel, n_levels),
    .least = g_new0 (guint32, n_levels),
    .most = g_new0 (guint32, n_levels),
  };
  return self;
}

void
partition_groups_free (PartitionGroups *self)
{
  tsr_budget_release (self->budget, self->reserved);
  g_free (self->queued);
  g_free (self->queue);
  g_free (self->cells);
  g_free (self->levels);
  g_free (self->least);
  g_free (self->most);
  g_free (self);
}

static inline gboolean
spend (PartitionGroups *self, guint units)
{
  self->work += units;
  if (G_LIKELY (self->work < WORK_BATCH))
    return TRUE;
  units = self->work;
  self->work = 0;
  return tsr_budget_spend (self->budget, units);
}

static inline gboolean
is_usable (const PartitionGroups *self, guint cell)
{
  return self->grid.cells[cell] != PARTITION_HOLE;
}

/* Fills `least` and `most` from the cells that a group around @root can reach. FALSE if they are
 * too few, or the budget has stopped. */
static gboolean
bound_sums (PartitionGroups *self, guint root)
{
  const int columns = self->grid.columns;
  const int reach = self->target.size - 1;
  const int root_row = root / columns;
  const int root_column = root % columns;
  const int last_row = MIN ((int) self->grid.rows - 1, root_row + reach);
  guint tally[N_DIGITS] = { 0 };
  guint n_low = 0;
  guint n_high = 0;

  for (int row = root_row; row <= last_row; row++)
    {
      const int span = reach - (row - root_row);
      const guint first = row * columns + MAX (0, root_column - span);
      const guint last = row * columns + MIN (columns - 1, root_column + span);

      for (guint cell = MAX (first, root); cell <= last; cell++)
        if (is_usable (self, cell))
          tally[self->grid.cells[cell]]++;
      if (!spend (self, last - first + 1))
        return FALSE;
    }

  for (guint low = 0, high = N_DIGITS - 1; low < N_DIGITS; low++, high--)
    {
      for (guint i = 0; i < tally[low] && n_low < self->target.size; i++, n_low++)
        self->least[n_low + 1] = self->least[n_low] + low;
      for (guint i = 0; i < tally[high] && n_high < self->target.size; i++, n_high++)
        self->most[n_high + 1] = self->most[n_high] + high;
    }
  return n_low == self->target.size;
}

static inline guint
enqueue (PartitionGroups *self, guint cell, guint end)
{
  if (self->queued[cell] || !is_usable (self, cell))
    return end;
  self->queued[cell] = TRUE;
  self->queue[end] = cell;
  return end + 1;
}

static inline guint
enqueue_neighbors (PartitionGroups *self, guint cell, guint lowest, guint end)
{
  const guint columns = self->grid.columns;
  const guint column = cell % columns;

  if (cell >= lowest + columns)
    end = enqueue (self, cell - columns, end);
  if (column > 0 && cell > lowest)
    end = enqueue (self, cell - 1, end);
  if (column + 1 < columns)
    end = enqueue (self, cell + 1, end);
  if (cell + columns < partition_grid_count_cells (&self->grid))
    end = enqueue (self, cell + columns, end);
  return end;
}

static inline void
dequeue (PartitionGroups *self, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    self->queued[self->queue[i]] = FALSE;
}

/* The last cell of a group is any in the queue with the digit that it lacks. */
static inline gboolean
finish_groups (PartitionGroups *self, GroupLevel level, PartitionGroupFunc func, gpointer user_data)
{
  const guint size = self->target.size;

  for (guint i = level.next; i < level.end; i++)
    if (self->grid.cells[self->queue[i]] == level.lack)
      {
        self->cells[size - 1] = self->queue[i];
        if (!func (self->cells, size, user_data) || !spend (self, size))
          return FALSE;
      }
  return spend (self, level.end - level.next + 1);
}

/* Visits the groups whose first cell in reading order is @root. */
static gboolean
grow (PartitionGroups *self, guint root, PartitionGroupFunc func, gpointer user_data)
{
  const guint size = self->target.size;
  GroupLevel *level = self->levels;
  gboolean go_on = TRUE;

  if (!is_usable (self, root))
    return spend (self, 1);
  if (!bound_sums (self, root))
    return tsr_budget_get_stop (self->budget) == TSR_STOP_NONE;

  *level = (GroupLevel){ 0, enqueue (self, root, 0), self->target.sum };
  while (go_on)
    {
      const guint depth = level - self->levels;

      if (depth + 1 == size)
        {
          go_on = finish_groups (self, *level, func, user_data);
          level->next = level->end;
        }
      if (level->next < level->end)
        {
          const guint cell = self->queue[level->next++];
          const int lack = (int) level->lack - self->grid.cells[cell];
          const guint n_left = size - depth - 1;

          if (lack >= (int) self->least[n_left] && lack <= (int) self->most[n_left])
            {
              self->cells[depth] = cell;
              level[1] = (GroupLevel){ level->next,
                                       enqueue_neighbors (self, cell, root, level->end), lack };
              level++;
            }
          go_on = spend (self, 1);
        }
      else if (depth > 0)
        {
          dequeue (self, level[-1].end, level->end);
          level--;
        }
      else
        break;
    }
  dequeue (self, 0, level->end);
  return go_on;
}

gboolean
partition_groups_visit_all (PartitionGroups *self, PartitionGroupFunc func, gpointer user_data)
{
  for (guint cell = 0; cell < partition_grid_count_cells (&self->grid); cell++)
    if (!grow (self, cell, func, user_data))
      return FALSE;
  return TRUE;
}
