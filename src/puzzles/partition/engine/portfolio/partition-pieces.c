/* SPDX-License-Identifier: MIT */

/* No group crosses from one connected piece of a grid to another, so each is a puzzle of its own.
 */

#include "partition-pieces.h"

#include "partition-digits.h"
#include "partition-portfolio.h"

#include <string.h>

/* Cells side by side in one row. */
typedef struct
{
  guint32 first;
  guint16 length;
  guint16 ends_piece;
} PieceRun;

G_STATIC_ASSERT (PARTITION_MAX_SIDE <= G_MAXUINT16);

typedef struct
{
  const PartitionGrid *grid;
  PartitionTarget target;
  const PartitionMethod *only;
  guint64 seed;
  PartitionJob *job;
  guint32 *labels;
  guint n_labelled;
  guint8 *unseen; /* for each cell */
  PieceRun *runs; /* piece by piece */
  guint n_runs;
} Pieces;

/* Adds the run through @cell, and returns the sum of its digits. */
static guint
add_run (Pieces *self, guint32 cell)
{
  const guint32 row_start = cell - cell % self->grid->columns;
  guint32 first = cell;
  guint32 end;
  guint sum = 0;

  while (first > row_start && self->unseen[first - 1])
    first--;
  for (end = first; end < row_start + self->grid->columns && self->unseen[end]; end++)
    {
      self->unseen[end] = FALSE;
      sum += self->grid->cells[end];
    }
  self->runs[self->n_runs++] = (PieceRun){ first, end - first, FALSE };
  return sum;
}

/* Adds the piece around @start, and returns whether its size and sum fit the groups. */
static gboolean
add_piece (Pieces *self, guint32 start)
{
  const guint columns = self->grid->columns;
  const guint n_cells = partition_grid_count_cells (self->grid);
  guint head = self->n_runs;
  guint sum = add_run (self, start);
  guint size = 0;

  for (; head < self->n_runs && partition_job_work (self->job, 20 + 3 * self->runs[head].length);
       head++)
    {
      const PieceRun run = self->runs[head];

      size += run.length;
      for (guint32 cell = run.first; cell < run.first + run.length; cell++)
        {
          if (cell >= columns && self->unseen[cell - columns])
            sum += add_run (self, cell - columns);
          if (cell + columns < n_cells && self->unseen[cell + columns])
            sum += add_run (self, cell + columns);
        }
    }
  self->runs[self->n_runs - 1].ends_piece = TRUE;
  return partition_target_divides (self->target, size, sum);
}

static PartitionOutcome
solve_field (Pieces *self, const PartitionField *field, guint32 *labels)
{
  guint32 n_labelled = 0;

  if (self->only == NULL && field->groups == 1)
    return PARTITION_SOLVED;
  if (self->only == NULL && partition_digits_rule_out (field))
    return PARTITION_NONE;
  if (self->only != NULL || field->target.size > 1)
    return partition_portfolio_run (field, self->only, self->seed, self->job->budget, labels);

  for (guint site = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE)
      labels[site] = n_labelled++;
  return PARTITION_SOLVED;
}

typedef struct
{
  guint top;
  guint left;
  guint stride;
  guint n_sites;
} PieceFrame;

static PieceFrame
frame_runs (const PieceRun *runs, guint n_runs, guint columns)
{
  guint top = G_MAXUINT;
  guint left = G_MAXUINT;
  guint bottom = 0;
  guint right = 0;

  for (guint i = 0; i < n_runs; i++)
    {
      top = MIN (top, runs[i].first / columns);
      left = MIN (left, runs[i].first % columns);
      bottom = MAX (bottom, runs[i].first / columns + 1);
      right = MAX (right, runs[i].first % columns + runs[i].length);
    }
  return (PieceFrame){ top, left, right - left + 2, (right - left + 2) * (bottom - top + 2) };
}

static guint32
frame_get_site (const PieceFrame *frame, guint32 cell, guint columns)
{
  return (cell / columns - frame->top + 1) * frame->stride + cell % columns - frame->left + 1;
}

static PartitionOutcome
solve_piece (Pieces *self, const PieceRun *runs, guint n_runs)
{
  const guint columns = self->grid->columns;
  const PieceFrame frame = frame_runs (runs, n_runs, columns);
  g_auto (PartitionJob) memory = { .budget = self->job->budget };
  guint8 *digits = partition_job_new (&memory, guint8, frame.n_sites);
  guint32 *labels = partition_job_new (&memory, guint32, frame.n_sites);
  PartitionField field;
  PartitionOutcome outcome;

  if (memory.starved)
    tsr_budget_stop (memory.budget, TSR_STOP_MEMORY);
  if (memory.starved || !partition_job_work (self->job, 500 + 2 * frame.n_sites))
    return PARTITION_STOPPED;

  memset (digits, PARTITION_HOLE, frame.n_sites);
  for (guint i = 0; i < n_runs; i++)
    memcpy (digits + frame_get_site (&frame, runs[i].first, columns),
            self->grid->cells + runs[i].first, runs[i].length);
  partition_field_init (&field, digits, frame.stride, frame.n_sites, self->target);

  outcome = solve_field (self, &field, labels);
  if (outcome != PARTITION_SOLVED)
    return outcome;

  for (guint i = 0; i < n_runs; i++)
    {
      const guint32 *found = labels + frame_get_site (&frame, runs[i].first, columns);

      for (guint j = 0; j < runs[i].length; j++)
        self->labels[runs[i].first + j] = self->n_labelled + found[j];
    }
  self->n_labelled += field.groups;
  return PARTITION_SOLVED;
}

PartitionOutcome
partition_pieces_solve (const PartitionGrid *grid,
                        const PartitionMethod *only,
                        guint64 seed,
                        TsrBudget *budget,
                        guint32 *labels)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_auto (PartitionJob) job = { .budget = budget };
  Pieces self = { .grid = grid, .only = only, .seed = seed, .job = &job, .labels = labels };
  guint first_run = 0;

  if (!partition_grid_get_target (grid, &self.target))
    return PARTITION_NONE;

  self.unseen = partition_job_new (&job, guint8, n_cells);
  self.runs = partition_job_new (&job, PieceRun, (gsize) grid->rows * ((grid->columns + 1) / 2));
  if (job.starved)
    tsr_budget_stop (budget, TSR_STOP_MEMORY);
  if (job.starved || !tsr_budget_spend (budget, 1))
    return PARTITION_STOPPED;

  for (guint cell = 0; cell < n_cells; cell++)
    {
      self.unseen[cell] = grid->cells[cell] != PARTITION_HOLE;
      if (!self.unseen[cell])
        labels[cell] = PARTITION_NO_GROUP;
    }
  for (guint cell = 0; cell < n_cells; cell++)
    if (self.unseen[cell] && (!add_piece (&self, cell) || job.stopped))
      return job.stopped ? PARTITION_STOPPED : PARTITION_NONE;

  for (guint i = 0; i < self.n_runs; i++)
    if (self.runs[i].ends_piece)
      {
        const PartitionOutcome outcome =
            solve_piece (&self, self.runs + first_run, i + 1 - first_run);

        if (outcome != PARTITION_SOLVED)
          return outcome;
        first_run = i + 1;
      }

  partition_grid_normalize_labels (grid, labels);
  return PARTITION_SOLVED;
}
