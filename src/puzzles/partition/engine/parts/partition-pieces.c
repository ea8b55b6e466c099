/* SPDX-License-Identifier: MIT */

#include "partition-pieces.h"

#include <string.h>

#include "puzzles/partition/model/partition-regions.h"

G_STATIC_ASSERT (PARTITION_MAX_SIDE <= G_MAXUINT16);

typedef struct
{
  PartitionProblem problem; /* with the marks that its own imply */
  PartitionTarget target;
  PartitionJob *job;
  guint8 *unseen;     /* for each cell */
  PartitionRun *runs; /* piece by piece */
  guint n_runs;
} Pieces;

static inline gboolean
can_cross (const Pieces *self, guint32 to, guint edge)
{
  return self->unseen[to] &&
         (self->problem.marks == NULL || self->problem.marks[edge] != PARTITION_MARK_BORDER);
}

/* Adds the run through @cell, and returns the sum of its digits. */
static guint
add_run (Pieces *self, guint32 cell)
{
  const PartitionGrid *grid = &self->problem.grid;
  const guint32 row_start = cell - cell % grid->columns;
  guint32 first = cell;
  guint32 end;
  guint sum = 0;

  while (first > row_start && can_cross (self, first - 1, 2 * (first - 1)))
    first--;
  for (end = first;
       end == first || (end < row_start + grid->columns && can_cross (self, end, 2 * (end - 1)));
       end++)
    {
      self->unseen[end] = FALSE;
      sum += grid->cells[end];
    }
  self->runs[self->n_runs++] = (PartitionRun){ first, end - first, FALSE };
  return sum;
}

/* Adds the piece around @start, and returns whether its size and sum fit the groups. */
static gboolean
add_piece (Pieces *self, guint32 start)
{
  const guint columns = self->problem.grid.columns;
  const guint n_cells = partition_grid_count_cells (&self->problem.grid);
  guint head = self->n_runs;
  guint sum = add_run (self, start);
  guint size = 0;

  for (; head < self->n_runs && partition_job_work (self->job, 20 + 3 * self->runs[head].length);
       head++)
    {
      const PartitionRun run = self->runs[head];

      size += run.length;
      for (guint32 cell = run.first; cell < run.first + run.length; cell++)
        {
          if (cell >= columns && can_cross (self, cell - columns, 2 * (cell - columns) + 1))
            sum += add_run (self, cell - columns);
          if (cell + columns < n_cells && can_cross (self, cell + columns, 2 * cell + 1))
            sum += add_run (self, cell + columns);
        }
    }
  self->runs[self->n_runs - 1].ends_piece = TRUE;
  return partition_target_divides (self->target, size, sum);
}

static PartitionOutcome
split (Pieces *self)
{
  const PartitionGrid *grid = &self->problem.grid;
  const guint n_cells = partition_grid_count_cells (grid);
  const gsize max_runs =
      self->problem.marks != NULL ? n_cells : grid->rows * ((grid->columns + 1) / 2);

  self->unseen = partition_job_new (self->job, guint8, n_cells);
  self->runs = partition_job_new (self->job, PartitionRun, max_runs);
  if (!partition_job_require (self->job) || !tsr_budget_spend (self->job->budget, 1))
    return PARTITION_STOPPED;

  for (guint cell = 0; cell < n_cells; cell++)
    self->unseen[cell] = grid->cells[cell] != PARTITION_HOLE;
  for (guint cell = 0; cell < n_cells; cell++)
    if (self->unseen[cell] && (!add_piece (self, cell) || self->job->stopped))
      return self->job->stopped ? PARTITION_STOPPED : PARTITION_NONE;
  return PARTITION_SOLVED;
}

/* Returns whether any mark lies between two cells of the field. */
static gboolean
copy_marks (const PartitionPiece *self, const guint8 *marks, guint8 *site_marks)
{
  gboolean is_marked = FALSE;

  for (guint i = 0; i < self->n_runs; i++)
    {
      const PartitionRun run = self->runs[i];
      const guint32 first = partition_piece_get_site (self, run.first);

      for (guint edge = 0; edge < 2U * run.length; edge++)
        {
          const PartitionMark mark = marks[2 * run.first + edge];
          const guint32 site = first + edge / 2;
          const guint side = 2 + edge % 2;

          if (mark != PARTITION_MARK_NONE &&
              self->field.digits[partition_field_step (&self->field, site, side)] != PARTITION_HOLE)
            {
              partition_field_set_mark (&self->field, site_marks, site, side, mark);
              is_marked = TRUE;
            }
        }
    }
  return is_marked;
}

/* Makes the field of the runs of @self. */
static gboolean
crop (PartitionPiece *self,
      const PartitionProblem *problem,
      PartitionTarget target,
      PartitionJob *job)
{
  const guint columns = self->columns = problem->grid.columns;
  guint bottom = 0;
  guint right = 0;
  guint n_sites;
  guint8 *digits;
  guint8 *marks;

  self->top = self->left = G_MAXUINT;
  for (guint i = 0; i < self->n_runs; i++)
    {
      self->top = MIN (self->top, self->runs[i].first / columns);
      self->left = MIN (self->left, self->runs[i].first % columns);
      bottom = MAX (bottom, self->runs[i].first / columns + 1);
      right = MAX (right, self->runs[i].first % columns + self->runs[i].length);
    }
  self->field.stride = right - self->left + 2;
  n_sites = self->field.stride * (bottom - self->top + 2);

  digits = partition_job_new (job, guint8, n_sites);
  marks = problem->marks != NULL ? partition_job_new (job, guint8, n_sites) : NULL;
  if (!partition_job_require (job))
    return FALSE;

  memset (digits, PARTITION_HOLE, n_sites);
  for (guint i = 0; i < self->n_runs; i++)
    memcpy (digits + partition_piece_get_site (self, self->runs[i].first),
            problem->grid.cells + self->runs[i].first, self->runs[i].length);
  partition_field_init (&self->field, digits, self->field.stride, n_sites, target);
  if (marks != NULL && copy_marks (self, problem->marks, marks))
    self->field.marks = marks;
  return TRUE;
}

static PartitionOutcome
visit_piece (Pieces *self, PartitionPiece *piece, PartitionPieceFunc func, gpointer user_data)
{
  g_auto (PartitionJob) memory = { .budget = self->job->budget };

  if (!crop (piece, &self->problem, self->target, &memory) ||
      !partition_job_work (self->job, 500 + 2 * piece->field.n_sites))
    return PARTITION_STOPPED;
  return func (piece, user_data);
}

/* This walls in each finished group. NULL if some region cannot become a group. */
static guint8 *
imply_marks (const PartitionProblem *problem)
{
  g_autoptr (PartitionRegions) regions = partition_regions_new (&problem->grid, problem->marks);
  guint8 *marks;

  if (regions->n_broken > 0)
    return NULL;
  marks = g_memdup2 (problem->marks, partition_count_edges (&problem->grid));
  partition_regions_imply (regions, &problem->grid, marks);
  return marks;
}

PartitionOutcome
partition_pieces_foreach (const PartitionProblem *problem,
                          TsrBudget *budget,
                          PartitionPieceFunc func,
                          gpointer user_data)
{
  g_auto (PartitionJob) job = { .budget = budget };
  g_autofree guint8 *implied = NULL;
  Pieces self = { { problem->grid }, .job = &job };
  PartitionOutcome outcome;

  if (!partition_grid_get_target (&problem->grid, &self.target))
    return PARTITION_NONE;
  if (problem->marks != NULL && !partition_marks_are_blank (&problem->grid, problem->marks))
    {
      self.problem.marks = implied = imply_marks (problem);
      if (implied == NULL)
        return PARTITION_NONE;
    }

  outcome = split (&self);
  for (guint i = 0, first = 0, index = 0; i < self.n_runs && outcome == PARTITION_SOLVED; i++)
    if (self.runs[i].ends_piece)
      {
        PartitionPiece piece = { index++, self.runs + first, i + 1 - first };

        outcome = visit_piece (&self, &piece, func, user_data);
        first = i + 1;
      }
  return outcome;
}

guint
partition_pieces_find_misfit (const PartitionGrid *grid)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (PartitionJob) job = { .budget = budget };
  Pieces self = { .problem = { *grid }, .job = &job };
  guint first;

  if (!partition_grid_get_target (grid, &self.target) || split (&self) != PARTITION_NONE)
    return 0;
  for (first = self.n_runs - 1; first > 0 && !self.runs[first - 1].ends_piece;)
    first--;

  return self.runs[first].first;
}

gboolean
partition_piece_init_whole (PartitionPiece *self,
                            const PartitionProblem *problem,
                            PartitionJob *job)
{
  const PartitionGrid *grid = &problem->grid;
  PartitionRun *rows = partition_job_new (job, PartitionRun, grid->rows);
  PartitionTarget target;

  if (!partition_job_require (job) || !partition_grid_get_target (grid, &target))
    return FALSE;
  for (guint row = 0; row < grid->rows; row++)
    rows[row] = (PartitionRun){ row * grid->columns, grid->columns };
  *self = (PartitionPiece){ 0, rows, grid->rows };
  return crop (self, problem, target, job);
}

void
partition_piece_copy_labels (const PartitionPiece *self,
                             const guint32 *site_labels,
                             guint32 first_label,
                             guint32 *labels)
{
  for (guint i = 0; i < self->n_runs; i++)
    {
      const PartitionRun run = self->runs[i];
      const guint32 *found = site_labels + partition_piece_get_site (self, run.first);

      for (guint j = 0; j < run.length; j++)
        labels[run.first + j] = first_label + found[j];
    }
}
