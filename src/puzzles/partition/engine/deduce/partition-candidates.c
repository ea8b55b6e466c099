/* SPDX-License-Identifier: MIT */

#include "partition-candidates.h"

#include <string.h>

/* Enough for any grid of 12×12 in groups of 9, and small enough to sieve in milliseconds. */
#define MAX_POOL (1 << 20)
#define MAX_LIST_WORK 8000000
#define MAX_AROUND_WORK 100000

/* A player can be expected to add up a pocket of this many groups. */
#define MAX_POCKET_GROUPS 2

#define NO_CELL G_MAXUINT32

PartitionCandidates *
partition_candidates_new (const PartitionGrid *grid, PartitionTarget target, GArray *pool)
{
  const guint n_cells = partition_grid_count_cells (grid);
  PartitionCandidates *self = g_new0 (PartitionCandidates, 1);

  self->grid = *grid;
  self->target = target;
  self->n_live = pool->len / target.size;
  self->pool = (gpointer) g_array_free (pool, FALSE);
  self->items = g_new0 (PartitionCandidate, self->n_live + 1);
  self->per_cell = g_new0 (guint32, n_cells);
  self->per_edge = g_new0 (guint32, partition_count_edges (grid));
  self->sides = g_malloc0_n (n_cells, sizeof *self->sides);
  self->n_sides = g_new0 (guint8, n_cells);
  self->stamps = g_new0 (guint64, n_cells);

  for (guint i = 0; i < self->n_live; i++)
    self->items[i].first = i * target.size;
  for (guint cell = 0; cell < n_cells; cell++)
    self->n_sides[cell] = partition_get_sides (grid, cell, self->sides[cell]);
  return self;
}

static gboolean
add_to_pool (const guint32 *cells, guint size, gpointer user_data)
{
  GArray *pool = user_data;

  g_array_append_vals (pool, cells, size);
  return pool->len <= MAX_POOL;
}

PartitionCandidates *
partition_candidates_list (const PartitionGrid *grid,
                           const guint8 *marks,
                           const PartitionRegions *regions,
                           TsrBudget *budget)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_autoptr (PartitionGrower) grower = partition_grower_new (grid, marks, regions);
  g_autoptr (GArray) pool = g_array_new (FALSE, FALSE, sizeof (guint32));

  tsr_budget_set_work_limit (share, MAX_LIST_WORK);
  for (guint region = 0; region < regions->n_items; region++)
    {
      if (!partition_grower_visit (grower, region, share, add_to_pool, pool))
        return NULL;
      partition_grower_take (grower, region);
    }
  return partition_candidates_new (grid, regions->target, g_steal_pointer (&pool));
}

GArray *
partition_candidates_list_around (PartitionGrower *grower, guint region, TsrBudget *budget)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_autoptr (GArray) pool = g_array_new (FALSE, FALSE, sizeof (guint32));

  tsr_budget_set_work_limit (share, MAX_AROUND_WORK);
  return partition_grower_visit (grower, region, share, add_to_pool, pool) ? g_steal_pointer (&pool)
                                                                           : NULL;
}

void
partition_candidates_free (PartitionCandidates *self)
{
  g_free (self->pool);
  g_free (self->items);
  g_free (self->per_cell);
  g_free (self->per_edge);
  g_free (self->sides);
  g_free (self->n_sides);
  g_free (self->stamps);
  g_free (self);
}

gboolean
partition_candidates_holds (const PartitionCandidates *self, guint index, guint cell)
{
  const guint32 *group = partition_candidates_get (self, index);

  for (guint i = 0; i < self->target.size; i++)
    if (group[i] == cell)
      return TRUE;
  return FALSE;
}

/* Gives the cells of @group a stamp above all others, and returns it. */
static guint64
stamp_group (PartitionCandidates *self, const guint32 *group)
{
  const guint64 stamp = ++self->stamp;

  for (guint i = 0; i < self->target.size; i++)
    self->stamps[group[i]] = stamp;
  return stamp;
}

static gboolean
meets_stamp (const PartitionCandidates *self, const guint32 *group, guint64 stamp)
{
  for (guint i = 0; i < self->target.size; i++)
    if (self->stamps[group[i]] == stamp)
      return TRUE;
  return FALSE;
}

static void
drop (PartitionCandidates *self, guint index, guint32 stranded)
{
  const PartitionCandidate dropped = { self->items[index].first, stranded };

  self->items[index] = self->items[--self->n_live];
  self->items[self->n_live] = dropped;
}

void
partition_candidates_tally (PartitionCandidates *self)
{
  memset (self->per_cell, 0, partition_grid_count_cells (&self->grid) * sizeof (guint32));
  memset (self->per_edge, 0, partition_count_edges (&self->grid) * sizeof (guint32));

  for (guint index = 0; index < self->n_live; index++)
    {
      const guint32 *group = partition_candidates_get (self, index);
      const guint64 stamp = stamp_group (self, group);

      for (guint i = 0; i < self->target.size; i++)
        {
          const PartitionSide *sides = self->sides[group[i]];

          self->per_cell[group[i]]++;
          for (guint side = self->n_sides[group[i]]; side-- > 0 && sides[side].cell > group[i];)
            self->per_edge[sides[side].edge] += self->stamps[sides[side].cell] == stamp;
        }
    }
}

static gboolean
goes_against (PartitionCandidates *self, const guint32 *group, const guint8 *marks)
{
  const guint64 stamp = stamp_group (self, group);

  for (guint i = 0; i < self->target.size; i++)
    for (guint side = 0; side < self->n_sides[group[i]]; side++)
      {
        const PartitionSide way = self->sides[group[i]][side];
        const gboolean inside = self->stamps[way.cell] == stamp;

        if (marks[way.edge] == (inside ? PARTITION_MARK_BORDER : PARTITION_MARK_JOIN))
          return TRUE;
      }
  return FALSE;
}

void
partition_candidates_drop_against (PartitionCandidates *self, const guint8 *marks)
{
  for (guint index = self->n_live; index-- > 0;)
    if (goes_against (self, partition_candidates_get (self, index), marks))
      drop (self, index, NO_CELL);
}

void
partition_candidates_drop_meeting (PartitionCandidates *self, const guint32 *group)
{
  const guint64 stamp = stamp_group (self, group);

  for (guint index = self->n_live; index-- > 0;)
    if (meets_stamp (self, partition_candidates_get (self, index), stamp))
      drop (self, index, NO_CELL);
}

/* Floods from @start, beside the group that has the stamp @wall. */
static gboolean
is_bad_pocket (
    PartitionCandidates *self, const guint8 *marks, guint start, guint64 wall, guint32 *queue)
{
  const guint64 stamp = self->stamps[start] = ++self->stamp;
  guint end = 1;
  guint sum = 0;

  queue[0] = start;
  for (guint next = 0; next < end; next++)
    {
      sum += self->grid.cells[queue[next]];
      for (guint side = 0; side < self->n_sides[queue[next]]; side++)
        {
          const PartitionSide way = self->sides[queue[next]][side];
          const guint64 seen = self->stamps[way.cell];

          if (marks[way.edge] == PARTITION_MARK_BORDER || seen == wall || seen == stamp)
            continue;
          /* An earlier flood that can be reached was given up as too large. */
          if (seen > wall || end == MAX_POCKET_GROUPS * self->target.size)
            return FALSE;
          self->stamps[way.cell] = stamp;
          queue[end++] = way.cell;
        }
    }
  return !partition_area_divides (self->target, end, sum);
}

static guint32
find_pocket (PartitionCandidates *self, const guint32 *group, const guint8 *marks, guint32 *queue)
{
  const guint64 wall = stamp_group (self, group);

  for (guint i = 0; i < self->target.size; i++)
    for (guint side = 0; side < self->n_sides[group[i]]; side++)
      {
        const guint cell = self->sides[group[i]][side].cell;

        if (self->stamps[cell] < wall && is_bad_pocket (self, marks, cell, wall, queue))
          return cell;
      }
  return NO_CELL;
}

static gboolean
keep_sieving (TsrBudget *budget, guint index)
{
  return index % 32 != 0 || tsr_budget_spend (budget, 32);
}

void
partition_candidates_drop_pocketing (PartitionCandidates *self,
                                     const guint8 *marks,
                                     TsrBudget *budget)
{
  g_autofree guint32 *queue = g_new (guint32, MAX_POCKET_GROUPS * (gsize) self->target.size);

  for (guint index = self->n_live; index-- > 0 && keep_sieving (budget, index);)
    {
      const guint32 cell = find_pocket (self, partition_candidates_get (self, index), marks, queue);

      if (cell != NO_CELL)
        drop (self, index, cell);
    }
}

/* For each cell, the groups that hold it: `firsts` from starts[cell] up to starts[cell + 1]. */
typedef struct
{
  guint32 *starts;
  guint32 *firsts;
} Holders;

static Holders
index_holders (PartitionCandidates *self)
{
  const guint n_cells = partition_grid_count_cells (&self->grid);
  const Holders holders = { g_new0 (guint32, n_cells + 1),
                            g_new0 (guint32, (gsize) self->n_live * self->target.size + 1) };
  guint end = 0;

  partition_candidates_tally (self);
  for (guint cell = 0; cell < n_cells; cell++)
    holders.starts[cell] = end += self->per_cell[cell];
  holders.starts[n_cells] = end;

  for (guint index = 0; index < self->n_live; index++)
    for (guint i = 0; i < self->target.size; i++)
      holders.firsts[--holders.starts[partition_candidates_get (self, index)[i]]] =
          self->items[index].first;
  return holders;
}

static gboolean
has_room (const PartitionCandidates *self, Holders holders, guint cell, guint64 wall)
{
  guint32 *firsts = &holders.firsts[holders.starts[cell]];

  for (guint i = 0; i < self->per_cell[cell]; i++)
    if (!meets_stamp (self, &self->pool[firsts[i]], wall))
      {
        /* The next group to be tried is much like this one, so try the same way out first. */
        const guint32 found = firsts[i];

        firsts[i] = firsts[i / 4];
        firsts[i / 4] = found;
        return TRUE;
      }
  return FALSE;
}

static guint32
find_stranded (PartitionCandidates *self, const guint32 *group, Holders holders)
{
  const guint64 wall = stamp_group (self, group);
  const guint64 tried = ++self->stamp;

  for (guint i = 0; i < self->target.size; i++)
    for (guint side = 0; side < self->n_sides[group[i]]; side++)
      {
        const guint cell = self->sides[group[i]][side].cell;

        if (self->stamps[cell] >= wall)
          continue;
        if (!has_room (self, holders, cell, wall))
          return cell;
        self->stamps[cell] = tried;
      }
  return NO_CELL;
}

void
partition_candidates_drop_stranding (PartitionCandidates *self, TsrBudget *budget)
{
  const Holders holders = index_holders (self);

  for (guint index = self->n_live; index-- > 0 && keep_sieving (budget, index);)
    {
      const guint32 cell = find_stranded (self, partition_candidates_get (self, index), holders);

      if (cell != NO_CELL)
        drop (self, index, cell);
    }
  g_free (holders.starts);
  g_free (holders.firsts);
}
