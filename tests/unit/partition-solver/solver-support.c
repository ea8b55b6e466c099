/* SPDX-License-Identifier: MIT */

#include "solver-support.h"

#include <math.h>
#include <string.h>

static SolverCase *
solver_case_new (guint rows, guint columns, guint groups)
{
  SolverCase *self = g_new (SolverCase, 1);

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
  return outline / (4 * sqrt (target.size) * n_groups);
}
