/* SPDX-License-Identifier: MIT */

#include "solver-support.h"

#include <math.h>
#include <string.h>

#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))

SolverCase *
solver_case_new (guint rows, guint columns, guint groups)
{
  SolverCase *self = g_new0 (SolverCase, 1);

  self->cells = g_new0 (guint8, (gsize) rows * columns);
  self->labels = g_new0 (guint32, (gsize) rows * columns);
  self->grid = (PartitionGrid){ rows, columns, groups, self->cells };
  return self;
}

void
solver_case_free (SolverCase *self)
{
  g_free (self->cells);
  g_free (self->labels);
  g_free (self->marks);
  g_free (self);
}

/* @across is from 0 at the left edge to 1 at the right. */
static guint8
draw_digit (TsrRandom *random, SolverDigits digits, double across)
{
  double level = 3.5 + 3 * across;

  switch (digits)
    {
    case SOLVER_DIGITS_UNIFORM:
      return tsr_random_below (random, 10);
    case SOLVER_DIGITS_EXTREME:
      return tsr_random_below (random, 2) + 8 * tsr_random_below (random, 2);
    case SOLVER_DIGITS_SPARSE:
      return tsr_random_below (random, 100) < 35 ? 1 + tsr_random_below (random, 9) : 0;
    case SOLVER_DIGITS_SLOPE:
      for (guint i = 0; i < 4; i++)
        level += 4 * (tsr_random_unit (random) - 0.5);
      return (guint8) CLAMP (level, 0, 9);
    case SOLVER_DIGITS_BINARY:
      return tsr_random_below (random, 2);
    default:
      return 0;
    }
}

SolverCase *
solver_case_new_random (
    TsrRandom *random, SolverDigits digits, guint rows, guint columns, guint n_holes, guint groups)
{
  SolverCase *self = solver_case_new (rows, columns, groups);
  guint total = 0;

  memset (self->cells, PARTITION_HOLE, n_holes);
  if (n_holes > 0)
    tsr_random_shuffle (random, self->cells, rows * columns, 1);

  /* Each cell is drawn once, and then again for as long as the total does not divide. */
  for (guint i = 0; i < rows * columns || total % groups != 0; i++)
    {
      const guint cell = i % (rows * columns);

      if (self->cells[cell] == PARTITION_HOLE)
        continue;
      total -= self->cells[cell];
      self->cells[cell] = draw_digit (random, digits, (cell % columns + 0.5) / columns);
      total += self->cells[cell];
    }
  return self;
}

SolverCase *
solver_case_new_from_text (const char *text, guint groups)
{
  const guint length = strlen (text);
  const gboolean has_rows = strchr (text, '/') != NULL;
  const guint columns = has_rows ? strcspn (text, "/") : (guint) lround (sqrt (length));
  SolverCase *self =
      solver_case_new (has_rows ? (length + 1) / (columns + 1) : columns, columns, groups);
  guint8 *cell = self->cells;

  for (const char *at = text; *at != '\0'; at++)
    if (*at != '/')
      *cell++ = *at == '.' ? PARTITION_HOLE : *at - '0';
  return self;
}

SolverCase *
solver_case_new_small (TsrRandom *random, guint max_cells, guint max_groups)
{
  static const char *const mixes[] = { "0",  "7",          "01",      "0001",     "345",
                                       "09", "0123456789", "000000#", "0011122#", "00#" };
  const char *mix = mixes[tsr_random_below (random, G_N_ELEMENTS (mixes))];
  const guint rows = 1 + tsr_random_below (random, 6);
  const guint columns = max_cells / rows - tsr_random_below (random, 2);

  while (TRUE)
    {
      g_autoptr (SolverCase) self = solver_case_new (rows, columns, 0);
      PartitionTarget target;

      for (guint cell = 0; cell < rows * columns; cell++)
        {
          const char digit = mix[tsr_random_below (random, strlen (mix))];

          self->cells[cell] = digit == '#' ? PARTITION_HOLE : digit - '0';
        }
      self->grid.groups = 1 + tsr_random_below (random, MIN (rows * columns, max_groups));
      /* Left alone, one group would be the commonest case by far. */
      if (partition_grid_get_target (&self->grid, &target) &&
          (self->grid.groups > 1 || tsr_random_below (random, 10) == 0))
        return g_steal_pointer (&self);
    }
}

void
solver_case_draw_marks (SolverCase *self, TsrRandom *random)
{
  g_autoptr (GHashTable) solutions = solver_brute_force (&(PartitionProblem){ self->grid });
  g_autoptr (GList) all = g_hash_table_get_keys (solutions);
  const guint n_edges = partition_count_edges (&self->grid);
  g_autofree guint8 *right = g_new0 (guint8, n_edges);

  self->marks = g_new0 (guint8, n_edges);
  if (all != NULL)
    partition_marks_set_solution (
        &self->grid, right,
        g_bytes_get_data (g_list_nth_data (all, tsr_random_below (random, g_list_length (all))),
                          NULL));

  for (guint n_marks = tsr_random_below (random, n_edges / 2 + 1); n_marks > 0; n_marks--)
    {
      const guint edge = tsr_random_below (random, n_edges);

      if (partition_edge_is_inner (&self->grid, edge))
        self->marks[edge] = tsr_random_below (random, 4) > 0
                                ? right[edge]
                                : PARTITION_MARK_BORDER + tsr_random_below (random, 2);
    }
}

gboolean
solver_is_connected (const PartitionGrid *grid, guint64 set)
{
  guint64 reached = set & -set;

  for (guint64 fresh = reached; fresh != 0;)
    {
      guint neighbors[4];
      const guint n_neighbors =
          partition_grid_get_neighbors (grid, __builtin_ctzll (fresh), neighbors);

      fresh &= fresh - 1;
      for (guint side = 0; side < n_neighbors; side++)
        fresh |= BIT (neighbors[side]) & set & ~reached;
      reached |= fresh;
    }
  return reached == set;
}

typedef struct
{
  const PartitionGrid *grid;
  const guint8 *marks;
  PartitionTarget target;
  guint32 labels[64];
  GHashTable *solutions;
} BruteForce;

/* Tries all ways to fill @group, which has the cells in @set, from those in @candidates. */
static void
fill_group (BruteForce *self, guint group, guint64 left, guint64 set, guint64 candidates, guint sum)
{
  if ((guint) __builtin_popcountll (set) == self->target.size)
    {
      if (sum != self->target.sum || !solver_is_connected (self->grid, set))
        return;
      if (left != set)
        fill_group (self, group + 1, left & ~set, 0, left & ~set, 0);
      else if (self->marks == NULL || partition_marks_allow (self->grid, self->marks, self->labels))
        g_hash_table_add (
            self->solutions,
            g_bytes_new (self->labels, partition_grid_count_cells (self->grid) * sizeof (guint32)));
      return;
    }

  while (candidates != 0)
    {
      const guint cell = __builtin_ctzll (candidates);

      candidates &= candidates - 1;
      self->labels[cell] = group;
      fill_group (self, group, left, set | BIT (cell), candidates, sum + self->grid->cells[cell]);
      if (set == 0)
        break;
    }
}

GHashTable *
solver_brute_force (const PartitionProblem *problem)
{
  const PartitionGrid *grid = &problem->grid;
  BruteForce self = { grid, problem->marks,
                      .solutions = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                          (GDestroyNotify) g_bytes_unref, NULL) };
  guint64 cells = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    {
      self.labels[cell] = PARTITION_NO_GROUP;
      if (grid->cells[cell] != PARTITION_HOLE)
        cells |= BIT (cell);
    }
  if (partition_grid_get_target (grid, &self.target))
    fill_group (&self, 0, cells, 0, cells, 0);
  return self.solutions;
}

/* Returns the length of the outline. */
static guint
check_group (
    const SolverCase *self, PartitionTarget target, guint first, guint8 *seen, guint *queue)
{
  guint n_queued = 1;
  guint outline = 0;
  guint sum = 0;

  queue[0] = first;
  seen[first] = TRUE;
  for (guint head = 0; head < n_queued; head++)
    {
      guint neighbors[4];

      sum += self->cells[queue[head]];
      outline += 4;
      for (guint i = partition_grid_get_neighbors (&self->grid, queue[head], neighbors); i-- > 0;)
        if (self->labels[neighbors[i]] == self->labels[first])
          {
            outline--;
            if (!seen[neighbors[i]])
              queue[n_queued++] = neighbors[i];
            seen[neighbors[i]] = TRUE;
          }
    }
  g_assert_cmpuint (n_queued, ==, target.size);
  g_assert_cmpuint (sum, ==, target.sum);
  return outline;
}

double
solver_case_check (const SolverCase *self)
{
  const guint n_cells = partition_grid_count_cells (&self->grid);
  g_autofree guint8 *seen = g_new0 (guint8, n_cells);
  g_autofree guint *queue = g_new (guint, n_cells);
  PartitionTarget target = { 0 };
  guint n_groups = 0;
  double outline = 0;

  g_assert_true (partition_grid_get_target (&self->grid, &target));
  for (guint cell = 0; cell < n_cells; cell++)
    if (self->cells[cell] == PARTITION_HOLE)
      g_assert_cmpuint (self->labels[cell], ==, PARTITION_NO_GROUP);
    else if (!seen[cell])
      {
        g_assert_cmpuint (self->labels[cell], ==, n_groups);
        outline += check_group (self, target, cell, seen, queue);
        n_groups++;
      }
  g_assert_cmpuint (n_groups, ==, self->grid.groups);
  g_assert_true (self->marks == NULL ||
                 partition_marks_allow (&self->grid, self->marks, self->labels));
  return outline / (4 * sqrt (target.size) * n_groups);
}
